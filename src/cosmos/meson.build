cosmos_uses = [content_dep, libm]
cosmos_dep = declare_dependency(
  dependencies: cosmos_uses,
  link_with: static_library(
    'cosmos',
    'galaxy.c',
    'names.c',
    'web.c',
    c_args: '-ffp-contract=off',
    dependencies: cosmos_uses,
  ),
)
