find_package(nlohmann_json REQUIRED)

# The readers of manifests are compiled here again, because their layer would bring the whole renderer.
file(GLOB sheets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/batch/*sheet.cpp)
add_library(readers STATIC readers/readers.cpp ${sheets})
target_include_directories(readers PUBLIC readers)
target_link_libraries(readers PUBLIC test_support PRIVATE scene face captions nlohmann_json::nlohmann_json)
add_tests(fuzz readers)

option(DEPTHLINE_FUZZ "Build the libFuzzer program, with Clang" OFF)
if(DEPTHLINE_FUZZ)
  add_executable(fuzz libfuzzer/main.cpp)
  target_link_libraries(fuzz PRIVATE readers)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
