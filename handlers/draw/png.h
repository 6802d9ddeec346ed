/* A raster as a PNG file, by libpng. */
#pragma once

#include "handlers/draw/raster.h"
#include "handlers/memory/buffer.h"

/* The texts go into the file's text chunks. False if memory ran short or the work was cancelled. */
bool raster_write_png(struct buffer *out, const struct raster *raster, const char *title,
                      const char *description);
