add_tests(speech speech PkgConfig::LIBAV)
