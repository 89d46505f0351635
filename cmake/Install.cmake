include(GNUInstallDirs)

set(man_page ${PROJECT_BINARY_DIR}/depthline.1)
add_custom_command(
  OUTPUT ${man_page}.gz
  COMMAND depthline manual > ${man_page}
  COMMAND gzip -9 --no-name --force ${man_page}
  DEPENDS depthline
  COMMENT "Writing the man page")
add_custom_target(manual ALL DEPENDS ${man_page}.gz)

# Whatever the builder's umask.
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS depthline)
install(FILES ${man_page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/head.glb docs/scene.schema.json DESTINATION ${data}/depthline)
install(FILES packaging/depthline.bash DESTINATION ${data}/bash-completion/completions RENAME depthline)
install(FILES packaging/depthline.zsh DESTINATION ${data}/zsh/vendor-completions RENAME _depthline)
install(FILES packaging/depthline.fish DESTINATION ${data}/fish/vendor_completions.d)

# These lie as in the source tree, so that their links to each other hold.
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY configs docs examples TYPE DOC
        PATTERN "*.sh" PERMISSIONS ${CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
install(FILES LICENSE TYPE DOC RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "the depthline authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "renderer of a face speaking through lines")
set(CPACK_PACKAGE_DESCRIPTION "\
Pushes a sheet of lines out with the depth of an animated glTF model, and
writes video or images. It moves a face to typed words or to a recording,
and adds captions. It needs no display and no GPU.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION video)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is opened at run time, which dpkg-shlibdeps cannot see. fontconfig keeps the system's cache of fonts.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "espeak-ng-data, fontconfig, fonts-noto-core, libegl-mesa0, libgl1-mesa-dri, pocketsphinx-en-us")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-noto-cjk)
include(CPack)
