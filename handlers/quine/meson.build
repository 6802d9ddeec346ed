handlers_sources += files('read.c', 'routes.c', 'run.c', 'triple.c')
