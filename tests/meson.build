test_dep = declare_dependency(
  dependencies: dependency('cmocka'),
  include_directories: include_directories('.'),
  compile_args: '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
)

subdir('base')
subdir('nyan')
subdir('cosmos')

if with_client
  subdir('ui')
  subdir('scene')
  subdir('render')
endif
