find_package(Catch2 REQUIRED)

add_library(test_support STATIC support/main.cpp support/scratch.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC core Catch2::Catch2)

# Tests spend their time in the libraries, so unoptimised they build faster and run as fast.
target_compile_options(test_support PUBLIC -O0)

# Makes the test program NAME_tests from the sources of the current folder. The other arguments are what it links to.
function(add_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite ${suites})
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
