openapi: 3.1.0
info:
  title: puzzled
  version: 1.0.0
paths: {}
