fuzzers += {'games': files('fuzz.c') + tictactoe_naive}
