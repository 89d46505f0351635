cmake_minimum_required(VERSION 3.25)
project(depthline VERSION 0.1.0 LANGUAGES C CXX ASM)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Assertions guard contracts and are kept out of inner loops, so release builds keep them.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow;-Wno-missing-field-initializers>")

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
  unset(CMAKE_CXX_COMPILER_LAUNCHER CACHE)
endif()
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
include(cmake/Embed.cmake)
include(cmake/Layer.cmake)

# Each layer links only to layers before it.
foreach(layer core scene model gl render plot media head speech face captions report jobs regress batch cli)
  add_subdirectory(src/${layer})
endforeach()
include(cmake/Install.cmake)

option(DEPTHLINE_TESTS "Build the tests" ON)
if(DEPTHLINE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
