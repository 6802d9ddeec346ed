benchmarks += {'quine': files('bench.c')}
