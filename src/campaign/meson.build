campaign_uses = [sim_dep, ai_dep, save_dep, dependency('threads')]
campaign_dep = declare_dependency(
  dependencies: campaign_uses,
  link_with: static_library(
    'campaign',
    'audit.c',
    'autosaver.c',
    'bench.c',
    'campaign.c',
    'forecast.c',
    'opening.c',
    'replay.c',
    'rotation.c',
    'save_file.c',
    'scenario.c',
    'shelf.c',
    'shelving.c',
    'timeline.c',
    'tournament.c',
    'turn.c',
    dependencies: campaign_uses,
  ),
)
