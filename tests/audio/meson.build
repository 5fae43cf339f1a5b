foreach name : ['mixer', 'score', 'speaker']
  program = executable('test_' + name, f'test_@name@.c', dependencies: [audio_dep, core_test_dep])
  test(name, program, suite: 'audio', timeout: 120)
endforeach
