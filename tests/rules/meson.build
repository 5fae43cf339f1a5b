foreach name : ['naming', 'orders', 'power', 'realm', 'stat_scope', 'worlds']
  program = executable('test_' + name, f'test_@name@.c', dependencies: core_test_dep)
  test('rules_' + name, program, suite: 'rules', timeout: 120)
endforeach
