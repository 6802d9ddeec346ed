/* Letter case and digits in every script. The C library's functions would depend on the locale. */
#pragma once

#include <stdint.h>

#define UNICODE_LONGEST_UPPER 3

/* One character for one. A character that has no other case stays as it is. */
uint32_t unicode_upper(uint32_t code);
uint32_t unicode_lower(uint32_t code);

/* For a letter such as ß, whose upper case is longer: its units, padded with 0. Otherwise NULL. */
const uint16_t *unicode_long_upper(uint32_t code);

/* The value of a decimal digit, or -1. */
int unicode_digit(uint16_t unit);
