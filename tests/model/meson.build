foreach name : ['kinds', 'model']
  program = executable('test_' + name, f'test_@name@.c', dependencies: core_test_dep)
  test('model_' + name, program, suite: 'model', timeout: 120)
endforeach
