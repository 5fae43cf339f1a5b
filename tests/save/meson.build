foreach name : ['files', 'forgeries']
  program = executable('test_' + name, f'test_@name@.c', dependencies: core_test_dep)
  test('save_' + name, program, suite: 'save', timeout: 120)
endforeach
