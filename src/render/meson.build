render_uses = [base_dep, libm]
foreach library : ['sdl2', 'SDL2_image', 'SDL2_ttf', 'epoxy', 'fontconfig']
  render_uses += dependency(library, include_type: 'system')
endforeach
render_dep = declare_dependency(
  dependencies: render_uses,
  link_with: static_library(
    'render',
    'atlas.c',
    'faces.c',
    'fonts.c',
    'gpu.c',
    'image.c',
    'painter.c',
    'program.c',
    'renderer.c',
    dependencies: render_uses,
  ),
)
