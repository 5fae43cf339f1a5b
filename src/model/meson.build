model_dep = declare_dependency(
  dependencies: content_dep,
  link_with: static_library(
    'model',
    'clause.c',
    'event.c',
    'index.c',
    'order.c',
    'recipe.c',
    'setup.c',
    'snapshot.c',
    'state.c',
    'table.c',
    'world.c',
    dependencies: content_dep,
  ),
)
