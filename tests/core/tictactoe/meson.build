core_tests += {}
