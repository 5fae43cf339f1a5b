sitting_uses = [app_dep, core_test_dep, ui_script_dep]
sitting = static_library('sitting', 'sitting.c', dependencies: sitting_uses)

foreach name : ['clicker', 'court', 'encyclopedia', 'engineering', 'first_reign', 'forces', 'forecast', 'input', 'inspector', 'jobs', 'keeping', 'layout', 'menus', 'mods', 'names', 'play', 'research', 'seats', 'settings', 'sound', 'styles', 'troubles', 'views', 'worlds']
  program = executable('test_' + name, f'test_@name@.c', dependencies: sitting_uses, link_with: sitting)
  test(name, program, suite: name == 'clicker' ? ['app', name] : 'app', timeout: 240)
endforeach

window = executable(
  'test_window',
  'test_window.c',
  c_args: '-DFEALTY_PROGRAM="@0@"'.format(fealty.full_path()),
  dependencies: core_test_dep,
)
test(
  'window',
  find_program('xvfb-run'),
  args: ['--auto-servernum', '--server-args=-screen 0 1280x720x24', window],
  # The graphics driver keeps memory to the end. The other tests look for the client's own leaks.
  env: {'SDL_VIDEODRIVER': 'x11', 'SDL_AUDIODRIVER': 'dummy', 'ASAN_OPTIONS': 'detect_leaks=0'},
  depends: fealty,
  suite: 'app',
  timeout: 240,
  priority: 1,
)
