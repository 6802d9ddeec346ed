core_sources += files('analysis.c', 'geometry.c', 'judge.c', 'search.c', 'table.c')
