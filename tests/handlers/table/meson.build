handlers_tests += {'table': files('table_test.c'), 'encoding': files('encoding_test.c')}
