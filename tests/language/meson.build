roots = [meson.project_source_root(), meson.project_build_root()]
test('template', find_program('template'), args: roots, depends: fealty_cli, suite: 'language')

pseudo_locale = custom_target(
  output: 'en_XA.po',
  depfile: 'en_XA.d',
  command: [find_program('make-pseudo-locale'), roots, '@OUTPUT@', '@DEPFILE@'],
  depends: fealty_cli,
)

pseudo_dep = declare_dependency(
  dependencies: core_test_dep,
  link_with: static_library(
    'pseudo',
    'pseudo.c',
    c_args: '-DPSEUDO_CATALOG="@0@"'.format(pseudo_locale.full_path()),
    dependencies: core_test_dep,
  ),
)
