handlers_tests += {'quine-routes': files('routes_test.c')}
