# Makes the library NAME from the sources of the current folder. The other arguments say what it links to.
function(add_layer name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} ${ARGN})
endfunction()
