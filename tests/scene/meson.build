foreach name : ['cameras', 'known', 'labels', 'territory']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: [scene_dep, test_dep])
  test(name, program, suite: 'scene')
endforeach
