find_package(fmt REQUIRED)
find_package(glm REQUIRED)
pkg_check_modules(IMAGES REQUIRED IMPORTED_TARGET stb libwebp)
pkg_check_modules(ICU REQUIRED IMPORTED_TARGET icu-uc)
find_library(CSV_LIBRARY csv REQUIRED)
add_layer(core PUBLIC fmt::fmt glm::glm Threads::Threads PRIVATE PkgConfig::IMAGES PkgConfig::ICU ${CSV_LIBRARY})

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/configs/*
     ${PROJECT_SOURCE_DIR}/assets/*)
embed(core depthlineResources ${PROJECT_SOURCE_DIR} ${resources})
