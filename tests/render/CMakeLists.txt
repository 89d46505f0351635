add_tests(render render)
