foreach name : ['bargains', 'council', 'counsel', 'plans', 'uses']
  program = executable('test_' + name, f'test_@name@.c', dependencies: core_test_dep)
  test('ai_' + name, program, suite: 'ai', timeout: 120)
endforeach
