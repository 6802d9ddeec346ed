#include "handlers/knight/picture/palette.h"

/*
 * Even samples of viridis, by Nathaniel Smith and Stefan van der Walt (CC0), without its darkest
 * end. Its lightness rises steadily, so it keeps its order in grey and for colour-blind eyes.
 */
static const struct colour scale[] = {
    {0x3e, 0x49, 0x89}, {0x31, 0x68, 0x8e}, {0x26, 0x82, 0x8e}, {0x1f, 0x9e, 0x89},
    {0x35, 0xb7, 0x79}, {0x6e, 0xce, 0x58}, {0xb5, 0xde, 0x2b}, {0xfd, 0xe7, 0x25},
};

#define SCALE_SPANS ((int)(sizeof scale / sizeof scale[0]) - 1)
#define INKS_IN_A_SPAN ((SCALE_INKS - 1) / SCALE_SPANS)

_Static_assert((SCALE_INKS - 1) % SCALE_SPANS == 0, "the last ink is the last sample");

static uint8_t channel_between(int from, int to, int part, int whole)
{
    return (uint8_t)((from * (whole - part) + to * part + whole / 2) / whole);
}

struct colour colour_between(struct colour from, struct colour to, int part, int whole)
{
    return (struct colour){channel_between(from.red, to.red, part, whole),
                           channel_between(from.green, to.green, part, whole),
                           channel_between(from.blue, to.blue, part, whole)};
}

struct colour ink_colour(int ink)
{
    switch (ink) {
    case INK_BRIGHT:
        return (struct colour){0xf4, 0xf6, 0xfa};
    case INK_MUTED:
        return (struct colour){0x9a, 0xa4, 0xb5};
    case INK_TRAP:
        return (struct colour){0xff, 0x4d, 0x5e};
    case INK_BOARD:
        return (struct colour){0x17, 0x1c, 0x27};
    case INK_BACKGROUND:
        return (struct colour){0x0b, 0x0e, 0x14};
    default:
        break;
    }
    int span = ink == SCALE_INKS - 1 ? SCALE_SPANS - 1 : ink / INKS_IN_A_SPAN;
    return colour_between(scale[span], scale[span + 1], ink - span * INKS_IN_A_SPAN,
                          INKS_IN_A_SPAN);
}
