benchmarks += {'knight': files('../../core/knight/naive.c', 'bench.c')}
