cosmos_uses = [content_dep, libm]
cosmos_dep = declare_dependency(
  dependencies: cosmos_uses,
  link_with: static_library(
    'cosmos',
    'draw.c',
    'galaxy.c',
    'ground.c',
    'names.c',
    'orb.c',
    'orbit.c',
    'parcels.c',
    'physics.c',
    'place.c',
    'planetary.c',
    'selection.c',
    'star.c',
    'web.c',
    c_args: '-ffp-contract=off',
    dependencies: cosmos_uses,
  ),
)
