render_uses = [scene_dep]
foreach library, least : {'sdl2': '>= 2.26', 'SDL2_image': '>= 2.6', 'librsvg-2.0': '>= 2.54'}
  render_uses += dependency(library, version: least, include_type: 'system')
endforeach
foreach library : ['SDL2_ttf', 'epoxy', 'fontconfig']
  render_uses += dependency(library, include_type: 'system')
endforeach
render_dep = declare_dependency(
  dependencies: render_uses,
  link_with: static_library(
    'render',
    'atlas.c',
    'belt.c',
    'drift.c',
    'faces.c',
    'fonts.c',
    'globe.c',
    'gpu.c',
    'image.c',
    'map.c',
    'orrery.c',
    'painter.c',
    'plane.c',
    'program.c',
    'renderer.c',
    'sky.c',
    'sky_stars.c',
    'sun.c',
    'surface_cache.c',
    'svg_worker.c',
    dependencies: render_uses,
  ),
)
