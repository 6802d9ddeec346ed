handlers_tests += {
  'json': files('json_test.c'),
  'multipart': files('multipart_test.c'),
  'options': files('options_test.c'),
  'text': files('text_test.c'),
}
