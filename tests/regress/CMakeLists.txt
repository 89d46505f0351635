add_tests(regress regress PkgConfig::LIBAV)
add_dependencies(regress_tests depthline)
target_compile_definitions(regress_tests PRIVATE DEPTHLINE_PROGRAM="$<TARGET_FILE:depthline>")
