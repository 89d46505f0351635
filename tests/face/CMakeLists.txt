add_tests(face face)
