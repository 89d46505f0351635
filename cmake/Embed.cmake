# Embeds files in TARGET as a table of {name, begin, end} called SYMBOL, for core/resources.hpp.
# Each is named by its path from BASE.
function(embed target symbol base)
  set(blobs "")
  set(table "")
  set(index 0)
  foreach(file ${ARGN})
    file(RELATIVE_PATH name ${base} ${file})
    string(APPEND blobs ".Lname${index}: .asciz \"${name}\"\n.balign 16\n"
                        ".Lbegin${index}: .incbin \"${file}\"\n.Lend${index}:\n")
    string(APPEND table ".dc.a .Lname${index}, .Lbegin${index}, .Lend${index}\n")
    math(EXPR index "${index} + 1")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.s)
  file(CONFIGURE OUTPUT ${source} CONTENT
    ".section .rodata\n${blobs}.section .data.rel.ro\n.balign 8\n.globl ${symbol}\n${symbol}:\n${table}.dc.a 0, 0, 0\n.section .note.GNU-stack, \"\", %progbits\n")
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${ARGN}")
  target_sources(${target} PRIVATE ${source})
endfunction()
