add_tests(media media PkgConfig::LIBAV)
