shell_uses = [core_test_dep, dependency('jansson')]
shell = static_library(
  'shell',
  'shell.c',
  c_args: '-DCLI_PROGRAM="@0@"'.format(fealty_cli.full_path()),
  dependencies: shell_uses,
)

names = ['commands', 'inspection', 'keeping', 'language', 'mod', 'mod_warnings', 'pasting', 'play']
foreach name : names
  program = executable('test_' + name, f'test_@name@.c', link_with: shell, dependencies: shell_uses)
  test('cli_' + name, program, depends: fealty_cli, suite: 'cli', timeout: 120)
endforeach

test(
  'cli_pseudo_locale',
  executable('test_pseudo_locale', 'test_pseudo_locale.c', link_with: shell, dependencies: [shell_uses, pseudo_dep]),
  depends: [fealty_cli, pseudo_locale],
  suite: ['cli', 'language'],
  timeout: 120,
)
