add_tests(cast jobs)
