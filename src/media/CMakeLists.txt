pkg_check_modules(LIBAV REQUIRED IMPORTED_TARGET GLOBAL libavformat libavcodec libswresample libavutil)
pkg_check_modules(ISAL REQUIRED IMPORTED_TARGET libisal)
pkg_check_modules(EBUR128 REQUIRED IMPORTED_TARGET GLOBAL libebur128)
add_layer(media PUBLIC core PRIVATE PkgConfig::LIBAV PkgConfig::ISAL PkgConfig::EBUR128)

# At -O2, GCC does not vectorise the row filter.
set_source_files_properties(png_writer.cpp PROPERTIES COMPILE_OPTIONS -O3)
