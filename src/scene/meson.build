cglm = dependency('cglm', version: '>= 0.8.3', include_type: 'system')
scene_uses = [
  model_dep,
  cosmos_dep,
  libm,
  # Only its inline functions are used.
  cglm.partial_dependency(compile_args: true, includes: true),
]
scene_dep = declare_dependency(
  dependencies: scene_uses,
  link_with: static_library(
    'scene',
    'appearance.c',
    'color.c',
    'drift_chart.c',
    'eye.c',
    'globe.c',
    'globe_camera.c',
    'known_globe.c',
    'known_map.c',
    'known_orrery.c',
    'labels.c',
    'map_camera.c',
    'orrery.c',
    'orrery_camera.c',
    'quality.c',
    'sky_camera.c',
    'specimen.c',
    'starfield.c',
    'sun.c',
    'territory.c',
    'title.c',
    'transition.c',
    'voyage.c',
    dependencies: scene_uses,
  ),
)
