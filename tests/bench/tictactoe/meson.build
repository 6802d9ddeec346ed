benchmarks += {'tictactoe': files('main.c', 'requests.c', 'searches.c') + tictactoe_naive}
