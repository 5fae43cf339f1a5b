# localedef exits with 1 for the categories that are left out; the test fails if the locale is missing.
run_command('mkdir', '-p', meson.current_build_dir(), check: true)
run_command(
  'localedef', '--force', '-f', files('locale/charmap'), '-i', files('locale/comma'),
  meson.current_build_dir() / 'comma',
  check: false,
)

trial_dep = declare_dependency(
  dependencies: [nyan_dep, test_dep],
  link_with: static_library('trial', 'trial.c', dependencies: [nyan_dep, test_dep]),
)

foreach name : ['cases', 'errors', 'limits', 'names', 'outline', 'patches', 'renames', 'survey', 'values', 'views']
  program = executable(
    'test_' + name,
    'test_' + name + '.c',
    c_args: '-DLOCALE_DIR="@0@"'.format(meson.current_build_dir()),
    dependencies: trial_dep,
  )
  test('nyan_' + name, program, suite: 'nyan')
endforeach

benchmark('nyan', executable('bench', 'bench.c', dependencies: nyan_dep), suite: 'nyan')
