add_layer(jobs PUBLIC render plot media speech captions PRIVATE head face)

pkg_check_modules(XXHASH REQUIRED libxxhash)
set_source_files_properties(digest.cpp PROPERTIES INCLUDE_DIRECTORIES "${XXHASH_INCLUDE_DIRS}"
                                                  COMPILE_DEFINITIONS DEPTHLINE_VERSION="${PROJECT_VERSION}")
