add_tests(head head model)
