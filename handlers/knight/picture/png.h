/* A raster as a PNG file, by libpng. */
#pragma once

#include "handlers/knight/picture/labels.h"
#include "handlers/knight/picture/raster.h"
#include "handlers/memory/buffer.h"

/* False if memory ran short or the work was called off. */
bool raster_write_png(const struct raster *raster, struct labels *labels, struct buffer *out);
