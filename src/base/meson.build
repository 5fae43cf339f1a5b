base_uses = [dependency('libxxhash'), dependency('libutf8proc')]
base_dep = declare_dependency(
  include_directories: source_root,
  dependencies: base_uses,
  link_with: static_library(
    'base',
    'arena.c',
    'array.c',
    'dice.c',
    'error.c',
    'field.c',
    'file.c',
    'fixed.c',
    'hash.c',
    'letters.c',
    'lookup.c',
    'memory.c',
    'text.c',
    'unicode.c',
    'whole_number.c',
    include_directories: source_root,
    dependencies: base_uses,
  ),
)
