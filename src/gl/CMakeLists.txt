pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)

# Debian's glad runs on Debian's Python, whichever is first on PATH. Without --reproducible it would download.
find_program(GLAD glad HINTS /usr/bin REQUIRED)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${generated}/src/gl.c ${generated}/include/glad/gl.h
  COMMAND ${GLAD} --reproducible --quiet --api gl:core=4.3 --extensions "" --out-path ${generated} c
  VERBATIM)
add_library(glad STATIC ${generated}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${generated}/include)

add_layer(gl PUBLIC core glad PRIVATE PkgConfig::EGL)
