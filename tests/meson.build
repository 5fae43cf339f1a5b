test_dep = declare_dependency(
  dependencies: dependency('cmocka', version: '>= 1.1.4'),
  include_directories: include_directories('.'),
  compile_args: '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
)

subdir('support')
subdir('structure')
subdir('language')
subdir('base')
subdir('nyan')
subdir('fuzz')
subdir('content')
subdir('cosmos')
subdir('model')
subdir('rules')
subdir('sim')
subdir('ai')
subdir('prose')
subdir('save')
subdir('campaign')
subdir('cli')

if with_client
  subdir('ui')
  subdir('scene')
  subdir('render')
  subdir('audio')
  subdir('app')
endif
