add_tests(cli media speech PkgConfig::LIBAV)
add_dependencies(cli_tests depthline)
target_compile_definitions(cli_tests PRIVATE DEPTHLINE_PROGRAM="$<TARGET_FILE:depthline>"
                                             DEPTHLINE_SOURCE="${PROJECT_SOURCE_DIR}")
