handlers_sources += files('headings.c', 'table.c')
