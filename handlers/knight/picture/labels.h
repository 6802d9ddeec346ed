/* The words in a picture. All are spelled from parsed values: none is a user's own text. */
#pragma once

#include "handlers/knight/page.h"

struct label {
    char text[160];
};

struct labels {
    struct label title;
    struct label caption;
    struct label first_step; /* the two ends of the colour scale */
    struct label last_step;
    struct label first_square; /* what the two markers mean */
    struct label last_square;
};

/* The page has been followed. `squares_only` is for a picture that leaves the leaps out. */
void labels_init(struct labels *labels, const struct page *page, int64_t first_square,
                 int64_t last_square, bool squares_only, const struct context *context);

struct label label_of_number(const char *before, int64_t number);
