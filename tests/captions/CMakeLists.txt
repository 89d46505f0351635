add_tests(captions jobs captions PkgConfig::LIBAV)
