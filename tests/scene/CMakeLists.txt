add_tests(scene scene)
target_compile_definitions(scene_tests PRIVATE DEPTHLINE_SOURCE="${PROJECT_SOURCE_DIR}")
