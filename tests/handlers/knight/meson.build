handlers_tests += {}
