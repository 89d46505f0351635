pkg_check_modules(SPEECH REQUIRED pocketsphinx sphinxbase espeak-ng)
add_layer(speech PUBLIC media PRIVATE ${SPEECH_LINK_LIBRARIES})
# Debian's sphinxbase.pc names a folder that does not exist, which an imported target would refuse.
target_include_directories(speech SYSTEM PRIVATE ${SPEECH_INCLUDE_DIRS})
