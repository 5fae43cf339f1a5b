manuals = {'fealty-cli': fealty_cli}
if with_client
  manuals += {'fealty': fealty}
endif

foreach name, program : manuals
  custom_target(
    input: f'man/@name@.6.in',
    output: f'@name@.6',
    command: [files('../tools/write-manual'), '@INPUT@', program],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man6',
  )
endforeach

install_subdir(
  meson.current_source_dir(),
  strip_directory: true,
  exclude_directories: ['man'],
  exclude_files: ['meson.build'],
  install_dir: get_option('datadir') / 'doc/fealty',
)
