tictactoe_minimax = files('minimax.c')
core_tests += {'tictactoe-analysis': files('analysis_test.c') + tictactoe_minimax + tictactoe_naive}
