rules_digest = vcs_tag(
  command: [meson.project_source_root() / 'tools/rules-digest'],
  input: 'rules_digest.h.in',
  output: 'rules_digest.h',
)

campaign_uses = [sim_dep, ai_dep, save_dep, dependency('threads')]
campaign_dep = declare_dependency(
  dependencies: campaign_uses,
  link_with: static_library(
    'campaign',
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
    rules_digest,
    dependencies: campaign_uses,
  ),
)
