/* What belongs to the process as a whole: its descriptors, signals and heap. */
#pragma once

#include <stdbool.h>

/* Call it first. False if a closed standard descriptor cannot be filled. */
bool process_setup(void);

/* Returns a descriptor that becomes readable on SIGTERM or SIGINT, or -1. Also ignores SIGPIPE. */
int process_watch_signals(void);

/* Takes one signal from that descriptor, without waiting. */
bool process_take_signal(int watch);

/* Gives the heap's free pages back to the system. */
void process_trim_heap(void);
