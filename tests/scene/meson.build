foreach name : ['cameras', 'drift', 'known', 'labels', 'space', 'territory']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: [scene_dep, core_test_dep])
  test(name, program, suite: 'scene')
endforeach
