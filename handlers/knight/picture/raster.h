/*
 * The painter that sets pixels, at one byte each. A byte is an entry in a palette: an ink, and how
 * much of the pixel it covers. That gives soft edges in a quarter of the memory of RGBA.
 */
#pragma once

#include "core/context.h"
#include "handlers/knight/picture/painter.h"

#define PALETTE_SIZE 256

/* An ink's entries in the palette, from the faintest to the full colour. */
struct shades {
    uint8_t first;
    uint8_t count;
};

struct raster {
    struct painter painter;
    uint8_t *pixels;
    int size;
    double zoom; /* pixels to a unit */
    struct shades shades[INK_BACKGROUND];
    int palette_size;
    struct colour palette[PALETTE_SIZE];
    struct shades shades_of_entry[PALETTE_SIZE];
    const struct context *context;
};

/*
 * Without `soft_path` the scale's inks are drawn as plain hairlines, which is several times faster,
 * and the entries that soft edges would take go to a finer scale. False when memory is short.
 */
bool raster_init(struct raster *raster, int size, bool soft_path, const struct context *context);

void raster_finish(struct raster *raster);
