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

if with_client
  subdir('ui')
  subdir('scene')
  subdir('render')
endif
