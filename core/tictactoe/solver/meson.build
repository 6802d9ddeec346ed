core_sources += files('analysis.c', 'choices.c', 'geometry.c', 'pairing.c', 'search.c', 'table.c')
