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

foreach name : [
  'audit',
  'chart',
  'controls',
  'input',
  'layout',
  'panorama',
  'popups',
  'table',
  'text',
  'text_field',
  'wander',
]
  test(name, executable('test_' + name, f'test_@name@.c', dependencies: ui_script_dep), suite: 'ui')
endforeach
