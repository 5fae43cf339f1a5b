foreach name : ['art', 'examples', 'extremes', 'fingerprint', 'folders', 'library', 'manifests', 'renames', 'svg', 'translations']
  program = executable('test_' + name, f'test_@name@.c', dependencies: core_test_dep)
  test('content_' + name, program, suite: 'content', timeout: 120)
endforeach
