/* Pieces as text: "knight", "1,12", "camel+(0,2)", and for a sweep "2..11,1..10". */
#pragma once

#include "core/knight/piece.h"
#include "handlers/knight/range.h"

/* The names and leaps that one piece may be written with. */
#define MAX_PIECE_PARTS 4

/* A leap with a range for one of its lengths, or for both. */
struct swept_leap {
    struct range lengths[2]; /* in the order written */
    int64_t size;            /* how many leaps it stands for */
};

/* The pieces that one text stands for. */
struct piece_pattern {
    struct knight_piece fixed; /* the leaps that all of them have */
    int swept_count;
    struct swept_leap swept[MAX_PIECE_PARTS];
};

/* `name` is the parameter's. Without `may_sweep`, the pattern is just its fixed piece. */
bool piece_read(struct text text, const char *name, bool may_sweep, struct piece_pattern *pattern,
                struct problem *problem);

/* At least 1, and at most TOO_MANY_COMBINATIONS. */
int64_t piece_pattern_size(const struct piece_pattern *pattern);

/* The index counts from 0. The piece may have the leap 0,0, which then comes first. */
struct knight_piece piece_pattern_at(const struct piece_pattern *pattern, int64_t index);

/* For a URL. piece_read reads it back. */
void piece_pattern_write(struct buffer *out, const struct piece_pattern *pattern);

enum piece_style {
    PIECE_FOR_URL,   /* knight+1,12 */
    PIECE_FOR_TITLE, /* knight + (1,12)-leaper */
    PIECE_FOR_TABLE, /* 1,2+1,12 */
};

/* Equal pieces give equal text, however they were typed. */
void piece_write(struct buffer *out, const struct knight_piece *piece, enum piece_style style);
