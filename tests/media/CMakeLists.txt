add_tests(media media PkgConfig::LIBAV PkgConfig::OPENEXR)
