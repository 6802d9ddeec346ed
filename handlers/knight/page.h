/* A run of steps, and the writers of its formats. */
#pragma once

#include "core/knight/knight.h"
#include "handlers/route.h"

enum page_format {
    FORMAT_JSON,
    FORMAT_BFILE,
    FORMAT_CSV,
    FORMAT_SVG,
    FORMAT_PNG,
};

struct page {
    struct knight_variant variant;
    enum page_format format;
    int size; /* of a picture, in pixels */
    int64_t from;
    int64_t last;
    bool trapped; /* whether the walk ends at `last`; known once it has been followed */
};

/* Returns false to stop, with a problem in the response. */
typedef bool page_reader(void *data, struct knight_steps steps);

/* Where these return false, the response holds a problem. */

/* Walks the page and hands its steps to `read`. Lowers `last` if the trap comes first. */
bool page_follow(const struct request *request, struct response *response, struct page *page,
                 page_reader *read, void *data);

bool listing_write(const struct request *request, struct response *response, struct page *page);

bool picture_write(const struct request *request, struct response *response, struct page *page);
