foreach name : ['cases']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: [nyan_dep, test_dep])
  test('nyan_' + name, program, suite: 'nyan')
endforeach
