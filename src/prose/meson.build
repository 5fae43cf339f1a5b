prose_uses = [rules_dep]
prose_dep = declare_dependency(
  dependencies: prose_uses,
  link_with: static_library(
    'prose',
    'astrography.c',
    'breakdown.c',
    'briefing.c',
    'event.c',
    'figure.c',
    'order.c',
    'phrase.c',
    'reign.c',
    'trouble.c',
    dependencies: prose_uses,
  ),
)
