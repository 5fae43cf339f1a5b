foreach name : ['art', 'examples', 'extremes', 'folders', 'library', 'manifests', 'svg']
  program = executable('test_' + name, f'test_@name@.c', dependencies: core_test_dep)
  test('content_' + name, program, suite: 'content', timeout: 120)
endforeach
