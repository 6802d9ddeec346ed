/* What boards and keys need to know of whole numbers, from 1 to a little over 2^53. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* This one also takes 0, and numbers up to 2^62. */
int64_t floor_root(int64_t number);

/* The next two take longer for larger numbers, and add what they did to `work`. */

bool is_prime(int64_t number, int64_t *work);

int64_t count_divisors(int64_t number, int64_t *work);

/* The digit at this place of 0123456789101112..., where the 0 is at place 0. */
int counting_digit(int64_t place);
