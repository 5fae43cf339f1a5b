data = get_option('datadir')
completions = data / 'bash-completion/completions'
install_data('completion.bash', rename: 'fealty-cli', install_dir: completions)

if with_client
  install_symlink('fealty', pointing_to: 'fealty-cli', install_dir: completions)
  install_data('org.fealty.Fealty.desktop', install_dir: data / 'applications')
  install_data('org.fealty.Fealty.svg', install_dir: data / 'icons/hicolor/scalable/apps')
  # The window's own icon, where the program finds its data.
  install_data('org.fealty.Fealty.svg', install_dir: 'share/fealty/assets/desktop')
  install_data('org.fealty.Fealty.metainfo.xml', install_dir: data / 'metainfo')
  install_data('org.fealty.Fealty.mime.xml', rename: 'org.fealty.Fealty.xml', install_dir: data / 'mime/packages')
endif
