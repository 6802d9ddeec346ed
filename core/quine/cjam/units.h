/* Growing text in UTF-16 units, which are CJam's characters. */
#pragma once

#include "core/quine/cjam/cjam.h"

struct machine;

struct units {
    uint16_t *data; /* on the machine's heap */
    size_t length;
    size_t capacity;
};

void units_append(struct machine *machine, struct units *units, uint16_t unit);

struct units units_from_utf8(struct machine *machine, struct cjam_text text);

/* Writes at most three bytes a unit, and returns how many. A lone surrogate becomes U+FFFD. */
size_t units_to_utf8(const struct units *units, char *out);

/* Writes one or two units, and returns how many. */
size_t utf16_encode(uint32_t code, uint16_t out[static 2]);

/* The character that starts at `*next`, which moves past it. A lone surrogate stands for itself. */
uint32_t utf16_decode(const struct units *units, size_t *next);

/*
 * Takes one character from text that is not empty, writes its units, and returns how many.
 * A byte that starts no character becomes U+FFFD.
 */
size_t take_utf16(struct cjam_text *text, uint16_t out[static 2]);
