core_sources += files('judge.c', 'position.c')
subdir('opponent')
subdir('solver')
