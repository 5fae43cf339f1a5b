prose_uses = [rules_dep]
prose_dep = declare_dependency(
  dependencies: prose_uses,
  link_with: static_library(
    'prose',
    'astrography.c',
    'breakdown.c',
    'briefing.c',
    'effect.c',
    'event.c',
    'figure.c',
    'names.c',
    'options.c',
    'order.c',
    'phrase.c',
    'reign.c',
    'saying.c',
    'stat.c',
    'trouble.c',
    'viceroy.c',
    dependencies: prose_uses,
  ),
)
