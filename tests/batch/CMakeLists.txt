find_package(nlohmann_json REQUIRED)
add_tests(batch batch PkgConfig::LIBAV nlohmann_json::nlohmann_json)
add_dependencies(batch_tests depthline)
target_compile_definitions(batch_tests PRIVATE DEPTHLINE_PROGRAM="$<TARGET_FILE:depthline>")

add_test(NAME slurm COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/slurm_test.sh $<TARGET_FILE:depthline>)
set_tests_properties(slurm PROPERTIES TIMEOUT 300)
