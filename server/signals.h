/* SIGTERM and SIGINT, as something to poll for. */
#pragma once

#include <stdbool.h>

/* A descriptor that gets one byte for each such signal, or -1. Also ignores SIGPIPE. */
int signals_watch(void);

/* Takes one signal's byte, without waiting. */
bool signals_take(int watch);
