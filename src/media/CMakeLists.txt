pkg_check_modules(LIBAV REQUIRED IMPORTED_TARGET GLOBAL libavformat libavcodec libswresample libavutil)
pkg_check_modules(ISAL REQUIRED IMPORTED_TARGET libisal)
pkg_check_modules(JPEG REQUIRED IMPORTED_TARGET libjpeg)
pkg_check_modules(EBUR128 REQUIRED IMPORTED_TARGET GLOBAL libebur128)
pkg_check_modules(OPENEXR REQUIRED IMPORTED_TARGET GLOBAL OpenEXR)
add_layer(media PUBLIC core
          PRIVATE PkgConfig::LIBAV PkgConfig::ISAL PkgConfig::JPEG PkgConfig::EBUR128 PkgConfig::OPENEXR)

# At -O2, GCC does not vectorise the row filter, or the separation of chroma.
set_source_files_properties(png_writer.cpp video_frame.cpp PROPERTIES COMPILE_OPTIONS -O3)
