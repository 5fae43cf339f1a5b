source_root = include_directories('.')
libm = cc.find_library('m')

subdir('base')
subdir('nyan')
subdir('content')
subdir('cosmos')
subdir('model')
subdir('rules')
subdir('sim')
subdir('ai')
subdir('save')
subdir('campaign')
subdir('prose')
subdir('cli')

# The programs are built here, one folder down, so that they find ../share as when installed.
fealty_cli = executable('fealty-cli', cli_sources, dependencies: cli_uses, install: true)

if with_client
  subdir('ui')
  subdir('scene')
  subdir('render')
  subdir('screens')
  subdir('audio')
  subdir('app')
  fealty = executable('fealty', 'app/main.c', dependencies: app_dep, install: true)
endif
