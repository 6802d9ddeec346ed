fuzzers += {'request': files('request_fuzzer.c')}
