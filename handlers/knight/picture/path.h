/* The path in a picture: measured on one pass along the walk, and painted on the next. */
#pragma once

#include "handlers/knight/picture/scene.h"

/* Starts zeroed. */
struct extent {
    struct bounds bounds;
    struct knight_square first;
    struct knight_square last;
    int64_t length; /* of all leaps, each along its longer axis, in squares */
};

/* A page_reader whose data is a struct extent. */
bool path_measure(void *extent, struct knight_steps steps);

enum path_style {
    PATH_SOFT,
    PATH_HAIRLINE,
    PATH_SQUARES_ONLY, /* for so many long leaps that the last would hide all the others */
};

struct path {
    const struct page *page;
    const struct scene *scene;
    struct painter *painter; /* for the caller to set */
    enum path_style style;
    double width;
    double finest_detail; /* a point nearer than this to the one before adds nothing */
    struct point previous;
};

void path_init(struct path *path, const struct page *page, const struct scene *scene,
               const struct extent *extent);

/* Two page_readers whose data is a struct path: the leaps, and the numbered squares on top. */
bool path_paint(void *path, struct knight_steps steps);
bool path_paint_stops(void *path, struct knight_steps steps);
