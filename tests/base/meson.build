foreach name : ['files', 'messages', 'numbers', 'spelling', 'text', 'wrap']
  program = executable('test_' + name, f'test_@name@.c', dependencies: core_test_dep)
  test('base_' + name, program, suite: 'base', timeout: 120)
endforeach

file_systems = executable(
  'test_file_systems',
  'test_file_systems.c',
  dependencies: core_test_dep,
  link_args: '-Wl,--wrap=fchmod,--wrap=fsync,--wrap=rename',
)
test('base_file_systems', file_systems, suite: 'base', timeout: 120)
