tictactoe_naive = files('naive.c')
core_tests += {
  'tictactoe-analysis': files('analysis_test.c') + tictactoe_naive,
  'tictactoe-judge': files('judge_test.c') + tictactoe_naive,
}
