/* One value written as a specifier of e% asks. printf.c reads and checks the specifier. */
#pragma once

#include "core/quine/cjam/units.h"
#include "core/quine/cjam/value.h"

#define ABSENT (-1)

/* The flags -#+ 0,(< in that order, and two common sets of them. */
enum flag {
    LEFT = 1,
    ALTERNATE = 2,
    PLUS = 4,
    SPACE = 8,
    ZEROS = 16,
    GROUPS = 32,
    PARENTHESES = 64,
    SAME_ARGUMENT = 128,
    SIGNS = PLUS | SPACE | PARENTHESES,
    COMMON = LEFT | SAME_ARGUMENT,
};

/* One specifier, %[argument$][flags][width][.precision]letter, and the text that it makes. */
struct field {
    struct machine *machine;
    int64_t position; /* of its argument, from 1 */
    unsigned flags;
    int64_t width;
    int64_t precision;
    int letter; /* in lower case */
    bool upper_case;
    struct units text;
};

/* Inserts copies of a unit at an index, until the text is `width` long. */
void field_widen(struct field *field, int64_t width, size_t index, uint16_t unit);

/* Adds the argument to the field's text. */
typedef void field_function(struct field *field, struct value argument);

field_function format_integer, format_float, format_text, format_hash;
