add_tests(scene scene)
