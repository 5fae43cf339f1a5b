source_folder = meson.project_source_root() / 'src'
test('layers', find_program('layers'), args: source_folder, suite: 'structure')
test('planted', find_program('planted'), args: source_folder, suite: 'structure')
test('topics', find_program('topics'), args: source_folder, suite: 'structure')

built_layers = 'base nyan content cosmos model rules sim ai prose save campaign cli'
if with_client
  built_layers += ' ui scene render screens audio app'
endif
test(
  'headers',
  find_program('headers'),
  args: [source_folder, built_layers, cc.cmd_array()],
  suite: 'structure',
  timeout: 120,
)

# Sanitizers and coverage add variables of their own.
if get_option('b_sanitize') == 'none' and not get_option('b_coverage')
  test(
    'globals',
    find_program('globals'),
    args: meson.project_build_root() / 'src',
    depends: fealty_cli,
    suite: 'structure',
  )
endif
