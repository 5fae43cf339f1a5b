sitting_uses = [app_dep, core_test_dep, ui_script_dep]
sitting = static_library('sitting', 'sitting.c', 'tour.c', dependencies: sitting_uses)

foreach name : ['cameras', 'clicker', 'court', 'decoded', 'diet', 'encyclopedia', 'engineering', 'factions', 'first_reign', 'forces', 'forecast', 'goods', 'input', 'inspector', 'jobs', 'keeping', 'layout', 'menus', 'mods', 'names', 'play', 'research', 'seats', 'settings', 'sound', 'styles', 'troubles', 'worlds']
  program = executable('test_' + name, f'test_@name@.c', dependencies: sitting_uses, link_with: sitting)
  test(name, program, suite: name == 'clicker' ? ['app', name] : 'app', timeout: 240)
endforeach

test(
  'pseudo_locale',
  executable('test_pseudo_locale', 'test_pseudo_locale.c', 'proofreader.c', dependencies: [sitting_uses, pseudo_dep], link_with: sitting),
  depends: pseudo_locale,
  suite: ['app', 'language'],
  timeout: 240,
)

program_path = '-DFEALTY_PROGRAM="@0@"'.format(fealty.full_path())
player = static_library('player', 'player.c', c_args: program_path, dependencies: core_test_dep)

# Each has displays of its own, for two of xvfb-run that start together can choose the same one.
foreach name, display : {'desktop': 200, 'window': 100}
  program = executable('test_' + name, f'test_@name@.c', c_args: program_path, dependencies: [core_test_dep, dependency('x11')], link_with: player)
  test(
    name,
    find_program('xvfb-run'),
    # A server that began again whenever the game left could turn away its message box.
    args: [f'--server-num=@display@', '--auto-servernum', '--server-args=-screen 0 1280x720x24 -noreset', program],
    # The graphics driver keeps memory to the end. The other tests look for the client's own leaks.
    env: {'SDL_VIDEODRIVER': 'x11', 'SDL_AUDIODRIVER': 'dummy', 'ASAN_OPTIONS': 'detect_leaks=0'},
    depends: fealty,
    suite: 'app',
    timeout: 240,
    priority: 1,
  )
endforeach
