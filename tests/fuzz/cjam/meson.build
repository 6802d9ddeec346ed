fuzzers += {}
