/* The layout of a picture: where the board lies, and all that is painted around the path. */
#pragma once

#include "handlers/knight/picture/labels.h"
#include "handlers/knight/picture/painter.h"

/* A rectangle of squares. */
struct bounds {
    int32_t left;
    int32_t right;
    int32_t bottom;
    int32_t top;
};

struct scene {
    enum knight_board board;
    struct bounds view;  /* as wide as it is high */
    struct point origin; /* where the middle of the view's top left square lies */
    double side;         /* of the whole view, in units */
    double square_side;
    double number_size; /* 0 where squares are too small to show their numbers */
    bool has_labels;    /* a thumbnail has no room for them */
};

void scene_init(struct scene *scene, const struct page *page, struct bounds path);

static inline struct point scene_place(const struct scene *scene, struct knight_square square)
{
    return (struct point){scene->origin.x + (square.x - scene->view.left) * scene->square_side,
                          scene->origin.y + (scene->view.top - square.y) * scene->square_side};
}

/* What lies beneath the path. */
void scene_paint_board(const struct scene *scene, struct painter *painter);

/* A square of the path on a board that shows numbers: its number on a disc of its ink. */
void scene_paint_stop(const struct scene *scene, struct painter *painter,
                      struct knight_square square, int ink);

void scene_paint_markers(const struct scene *scene, struct painter *painter,
                         struct knight_square first, struct knight_square last, bool trapped);

/* The title, the caption and the legend. */
void scene_paint_labels(struct painter *painter, const struct labels *labels, bool trapped);
