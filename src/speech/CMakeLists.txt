pkg_check_modules(SPEECH REQUIRED IMPORTED_TARGET pocketsphinx sphinxbase espeak-ng)
add_layer(speech PUBLIC media PRIVATE PkgConfig::SPEECH)
