find_package(nlohmann_json REQUIRED)
pkg_check_modules(SWSCALE REQUIRED IMPORTED_TARGET GLOBAL libswscale)
pkg_check_modules(WEBP REQUIRED IMPORTED_TARGET libwebp)
add_layer(batch PUBLIC jobs PRIVATE report nlohmann_json::nlohmann_json PkgConfig::LIBAV PkgConfig::SWSCALE
                                    PkgConfig::WEBP)
