add_subdirectory(${PROJECT_SOURCE_DIR}/tools/head ${PROJECT_BINARY_DIR}/tools/head)
set(glb ${PROJECT_BINARY_DIR}/head.glb)
add_custom_command(OUTPUT ${glb} COMMAND sculpt_head ${glb} DEPENDS sculpt_head COMMENT "Sculpting the head")

add_layer(head PRIVATE core)
embed(head depthlineHead ${PROJECT_BINARY_DIR} ${glb})
