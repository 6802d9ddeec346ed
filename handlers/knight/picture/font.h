/* Lettering made of lines, so that a PNG needs no font file and is the same on every machine. */
#pragma once

#include "handlers/knight/picture/painter.h"

/* Fits a painter's `text`. It has the characters that the labels use; any other is a space. */
void font_paint(struct painter *painter, struct point at, const char *text,
                struct lettering lettering);
