scene_uses = [
  model_dep,
  cosmos_dep,
  libm,
  # Only its inline functions are used.
  dependency('cglm', include_type: 'system').partial_dependency(compile_args: true, includes: true),
]
scene_dep = declare_dependency(
  dependencies: scene_uses,
  link_with: static_library(
    'scene',
    'color.c',
    'globe.c',
    'globe_view.c',
    'known_globe.c',
    'known_map.c',
    'labels.c',
    'map_camera.c',
    'territory.c',
    'title.c',
    dependencies: scene_uses,
  ),
)
