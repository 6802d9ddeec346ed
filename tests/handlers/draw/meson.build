handlers_tests += {'draw-canvas': files('canvas_test.c')}
