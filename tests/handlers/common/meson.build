handlers_tests += {
  'exchange': files('exchange_test.c'),
  'memory': files('memory_test.c'),
}
