tictactoe_naive = files('naive.c')
core_tests += {'tictactoe-judge': files('judge_test.c') + tictactoe_naive}
subdir('opponent')
subdir('solver')
