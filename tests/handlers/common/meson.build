handlers_tests += {
  'exchange': files('exchange_test.c'),
  'json': files('json_test.c'),
  'memory': files('memory_test.c'),
  'options': files('options_test.c'),
  'text': files('text_test.c'),
}
