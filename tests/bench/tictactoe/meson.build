benchmarks += {'tictactoe': files('requests.c') + tictactoe_naive}
