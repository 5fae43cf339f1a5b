foreach name : ['mixer', 'score']
  program = executable('test_' + name, f'test_@name@.c', dependencies: [audio_dep, test_dep])
  test(name, program, suite: 'audio', timeout: 120)
endforeach
