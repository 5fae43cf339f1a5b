foreach name : ['long_games', 'month', 'orders', 'secrets']
  program = executable('test_' + name, f'test_@name@.c', dependencies: core_test_dep)
  test('sim_' + name, program, suite: 'sim', timeout: 120)
endforeach
