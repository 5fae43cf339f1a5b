source_root = include_directories('.')
libm = cc.find_library('m')

subdir('base')
subdir('nyan')

if with_client
  subdir('ui')
  subdir('scene')
  subdir('render')
endif
