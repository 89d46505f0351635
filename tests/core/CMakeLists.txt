add_tests(core)
