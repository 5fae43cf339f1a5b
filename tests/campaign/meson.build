foreach name : ['endings', 'forecasts', 'rotation', 'scenario', 'seats', 'shelf', 'stopping', 'timeline', 'tournament', 'turns', 'updates']
  program = executable('test_' + name, f'test_@name@.c', dependencies: core_test_dep)
  test('campaign_' + name, program, suite: 'campaign', timeout: 120)
endforeach
