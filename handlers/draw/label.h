/* The words in a picture. All are spelled from parsed values, so none is a user's own text. */
#pragma once

#include "handlers/draw/painter.h"
#include "handlers/memory/buffer.h"

struct label {
    char text[256];
};

/* Moves the words to a label, as many as fit, and leaves the buffer empty. */
struct label label_take(struct buffer *words);

/* Appends the text, and then 1234567 as 1,234,567. The number is not negative. */
void label_append_grouped(struct buffer *words, const char *before, int64_t number);

/* The number is not grouped. */
struct label label_of_number(const char *before, int64_t number);

/* Paints it from `at` to the right, at this size, or smaller if it would be wider than `room`. */
void label_paint(struct painter *painter, const struct label *label, struct point at, double room,
                 int ink, double size);
