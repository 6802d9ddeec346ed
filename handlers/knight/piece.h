/* Pieces as text: "knight", "1,12", "camel+0,2". */
#pragma once

#include "core/knight/knight.h"
#include "handlers/problem.h"
#include "handlers/text.h"

bool piece_read(struct text text, struct knight_piece *piece, struct problem *problem);

enum piece_style {
    PIECE_FOR_URL,   /* knight+1,12, which piece_read reads back */
    PIECE_FOR_TITLE, /* knight + (1,12)-leaper */
};

/* Equal pieces give equal text, however they were typed. */
void piece_write(struct buffer *out, const struct knight_piece *piece, enum piece_style style);
