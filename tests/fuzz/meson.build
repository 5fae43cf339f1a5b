trial = static_library('trial', 'trial.c', dependencies: core_test_dep)
trial_dep = declare_dependency(link_with: trial, dependencies: core_test_dep)

# Every build of the tests gives each target a few inputs, so that it keeps up with the game.
foreach name, uses : {'nyan': nyan_dep, 'order': trial_dep, 'save': trial_dep, 'snapshot': trial_dep, 'world': trial_dep}
  target = static_library('fuzz_' + name, name + '.c', dependencies: uses)
  if get_option('fuzz')
    executable('fuzz_' + name, link_whole: target, link_args: '-fsanitize=fuzzer', dependencies: uses)
  elif name != 'nyan'
    program = executable('test_fuzz_' + name, 'test_target.c', link_with: target, dependencies: uses)
    test('fuzz_' + name, program, suite: 'fuzz', timeout: 120)
  endif
endforeach
