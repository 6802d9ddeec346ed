handlers_tests += {
  'knight-page': files('../../core/knight/naive.c', 'page_test.c'),
  'knight-picture': files('picture_test.c'),
  'knight-query': files('query_test.c'),
  'knight-step': files('step_test.c'),
}
