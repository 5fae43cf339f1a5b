foreach name : [
  'actions',
  'arms',
  'dealing',
  'swindles',
  'diplomacy',
  'drift',
  'dynasties',
  'economy',
  'feuds',
  'founding',
  'government',
  'intrigue',
  'long_games',
  'matters',
  'month',
  'orders',
  'people',
  'research',
  'secrets',
  'trade',
  'war',
  'war_aims',
  'writs',
]
  program = executable('test_' + name, f'test_@name@.c', dependencies: core_test_dep)
  test('sim_' + name, program, suite: 'sim', timeout: 120)
endforeach
