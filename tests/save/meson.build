foreach name : [
  'codec',
  'files',
  'forgeries',
  'formats',
  'keyframes',
  'meanings',
  'sharing',
  'strangers',
]
  program = executable('test_' + name, f'test_@name@.c', dependencies: core_test_dep)
  test('save_' + name, program, suite: 'save', timeout: 120)
endforeach
