save_uses = [rules_dep, dependency('sqlite3', version: '>= 3.36'), dependency('libzstd', version: '>= 1.3')]
save_dep = declare_dependency(
  dependencies: save_uses,
  link_with: static_library(
    'save',
    'additions.c',
    'contents.c',
    'database.c',
    'diff.c',
    'identity.c',
    'journal.c',
    'migration.c',
    'query.c',
    'rows.c',
    'save.c',
    'seal.c',
    'summary.c',
    'views.c',
    dependencies: save_uses,
  ),
)
