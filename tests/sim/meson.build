foreach name : [
  'economy',
  'government',
  'long_games',
  'month',
  'orders',
  'people',
  'secrets',
  'trade',
]
  program = executable('test_' + name, f'test_@name@.c', dependencies: core_test_dep)
  test('sim_' + name, program, suite: 'sim', timeout: 120)
endforeach
