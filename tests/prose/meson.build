foreach name : ['discoveries', 'encyclopedia', 'figures', 'story', 'supply', 'telling', 'words']
  program = executable('test_' + name, f'test_@name@.c', dependencies: core_test_dep)
  test('prose_' + name, program, suite: 'prose', timeout: 120)
endforeach
