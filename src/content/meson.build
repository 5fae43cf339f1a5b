content_dep = declare_dependency(
  dependencies: nyan_dep,
  link_with: static_library(
    'content',
    'content.c',
    'freeze.c',
    'library.c',
    'mods.c',
    'reader.c',
    'tables.c',
    dependencies: nyan_dep,
  ),
)
