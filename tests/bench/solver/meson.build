benchmarks += {'solver': files('searches.c') + tictactoe_naive}
