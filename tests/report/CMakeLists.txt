add_tests(report report)
