/* The painter that writes SVG. */
#pragma once

#include "handlers/knight/picture/labels.h"
#include "handlers/knight/picture/painter.h"
#include "handlers/memory/buffer.h"

struct svg {
    struct painter painter;
    struct buffer *out;
};

void svg_begin(struct svg *svg, struct buffer *out, int size, const struct labels *labels);

void svg_end(struct svg *svg);
