foreach name : ['files', 'numbers', 'text']
  program = executable('test_' + name, f'test_@name@.c', dependencies: core_test_dep)
  test('base_' + name, program, suite: 'base', timeout: 120)
endforeach
