fuzzers += {'cjam': files('fuzz.c')}
