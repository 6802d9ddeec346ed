handlers_sources += files(
  'body.c',
  'encoding.c',
  'json.c',
  'options.c',
  'url.c',
  'value.c',
)
