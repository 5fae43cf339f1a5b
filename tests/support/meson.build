core_test_uses = [campaign_dep, dependency('zlib'), prose_dep, test_dep]
core_test_dep = declare_dependency(
  dependencies: core_test_uses,
  link_with: static_library(
    'support',
    'forger.c',
    'games.c',
    'realm.c',
    'recital.c',
    'samples.c',
    'scratch.c',
    'story.c',
    'update.c',
    dependencies: core_test_uses,
  ),
)
