/* Each test program defines add_tests; suite.c holds the main function that runs them. */
#pragma once

#include <check.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

void add_tests(TCase *tests);
