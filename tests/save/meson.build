foreach name : ['files', 'forgeries', 'formats', 'strangers']
  program = executable('test_' + name, f'test_@name@.c', dependencies: [core_test_dep, dependency('zlib')])
  test('save_' + name, program, suite: 'save', timeout: 120)
endforeach
