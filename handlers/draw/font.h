/* Lettering made of lines, so that a PNG needs no font file and is the same on every machine. */
#pragma once

#include "handlers/draw/painter.h"

/* Fits a painter's `text`. A character that the font lacks is left as a space. */
void font_paint(struct painter *painter, struct point at, const char *text,
                struct lettering lettering);
