/* The colours of a picture. */
#pragma once

#include <stdint.h>

/* The inks from 0 to SCALE_INKS - 1 are the scale, from the first step to the last. */
enum ink {
    SCALE_INKS = 225,
    INK_BRIGHT = SCALE_INKS,
    INK_MUTED,
    INK_TRAP,
    INK_BOARD,
    INK_BACKGROUND,
};

struct colour {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
};

struct colour ink_colour(int ink);

/* `part` out of `whole` of the way from one colour to the other. */
struct colour colour_between(struct colour from, struct colour to, int part, int whole);
