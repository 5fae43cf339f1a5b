content_uses = [nyan_dep]
foreach library : ['expat', 'libpng']
  content_uses += dependency(library, include_type: 'system')
endforeach
content_dep = declare_dependency(
  dependencies: content_uses,
  link_with: static_library(
    'content',
    'art.c',
    'bundle.c',
    'catalogue.c',
    'content.c',
    'elements.c',
    'freeze.c',
    'installed.c',
    'library.c',
    'load_order.c',
    'manifest.c',
    'mod_files.c',
    'mod_folder.c',
    'mod_list.c',
    'mod_name.c',
    'mod_patches.c',
    'mods.c',
    'quotation.c',
    'ranges.c',
    'reader.c',
    'shipyard.c',
    'svg.c',
    'tables.c',
    'templates.c',
    'views.c',
    dependencies: content_uses,
  ),
)
