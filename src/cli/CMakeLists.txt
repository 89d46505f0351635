find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(depthline ${sources})
target_link_libraries(depthline PRIVATE jobs regress batch CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(depthline PRIVATE DEPTHLINE_VERSION="${PROJECT_VERSION}")
set_target_properties(depthline PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Flags and messages take no time to run, but a long time to optimise.
target_compile_options(depthline PRIVATE -O0)
