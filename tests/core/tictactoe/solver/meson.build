core_tests += {'tictactoe-analysis': files('analysis_test.c') + tictactoe_naive}
