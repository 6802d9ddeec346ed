core_tests += {
  'tictactoe-opponent': files('opponent_test.c') + tictactoe_naive,
  'tictactoe-position': files('position_test.c') + tictactoe_naive,
}
