project(
  'fealty',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  # The layers go only into programs, and position-independent libraries would forbid inlining.
  default_options: ['c_std=c17', 'warning_level=3', 'buildtype=debugoptimized', 'b_staticpic=false'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-DFEALTY_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wvla',
    '-Wformat=2',
    '-Wno-format-nonliteral',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

with_client = not get_option('client').disabled()

subdir('src')
subdir('docs')
subdir('assets/desktop')
if get_option('tests')
  subdir('tests')
endif

# The programs find their data at ../share/fealty. Links give the build tree that same shape.
build_data = meson.project_build_root() / 'share/fealty'
run_command('mkdir', '-p', build_data, check: true)
foreach folder : ['assets', 'saves', 'shaders']
  run_command('ln', '-sfn', meson.project_source_root() / folder, build_data / folder, check: true)
  install_subdir(folder, install_dir: 'share/fealty', exclude_directories: ['desktop'])
endforeach
