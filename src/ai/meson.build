ai_uses = [rules_dep]
ai_dep = declare_dependency(
  dependencies: ai_uses,
  link_with: static_library(
    'ai',
    'appraisal.c',
    'bot.c',
    'concerns.c',
    'counsel.c',
    'court.c',
    'dealing.c',
    'diplomacy.c',
    'gatherer.c',
    'options.c',
    'research.c',
    'team.c',
    'tricks.c',
    'war.c',
    dependencies: ai_uses,
  ),
)
