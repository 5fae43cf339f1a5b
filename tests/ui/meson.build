ui_script_dep = declare_dependency(
  dependencies: [ui_dep, test_dep],
  link_with: static_library(
    'ui_script',
    'audit.c',
    'script.c',
    'wander.c',
    dependencies: [ui_dep, test_dep],
  ),
)
