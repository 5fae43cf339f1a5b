save_uses = [rules_dep, dependency('sqlite3'), dependency('libzstd')]
save_dep = declare_dependency(
  dependencies: save_uses,
  link_with: static_library(
    'save',
    'database.c',
    'journal.c',
    'rows.c',
    'save.c',
    'summary.c',
    'views.c',
    dependencies: save_uses,
  ),
)
