benchmarks += {'solver': files('searches.c') + tictactoe_minimax + tictactoe_naive}
