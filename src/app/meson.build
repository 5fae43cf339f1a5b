app_uses = [campaign_dep, screens_dep, render_dep]
app_dep = declare_dependency(
  dependencies: app_uses,
  link_with: static_library(
    'app',
    'bench.c',
    'client.c',
    'gallery.c',
    'input.c',
    'inspector.c',
    'lobby.c',
    'loop.c',
    'mod_choice.c',
    'options.c',
    'save_cards.c',
    'session.c',
    'settings.c',
    'view.c',
    'window.c',
    dependencies: app_uses,
  ),
)
