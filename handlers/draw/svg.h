/* The painter that writes SVG. */
#pragma once

#include "handlers/draw/painter.h"
#include "handlers/memory/buffer.h"

struct svg {
    struct painter painter;
    struct buffer *out;
};

void svg_begin(struct svg *svg, struct buffer *out, int size, const struct palette *palette,
               const char *title, const char *description);

void svg_end(struct svg *svg);
