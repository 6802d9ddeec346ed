/* GET /knight: a run of steps, in any format. */
#include "handlers/knight/page.h"

#include "handlers/knight/query.h"
#include "handlers/knight/routes.h"
#include "handlers/knight/walk.h"

#include <inttypes.h>

#define LONGEST_PAGE 100000
#define USUAL_SIZE 1024
#define LARGEST_SIZE 4096

static const char *const format_names[] = {
    [FORMAT_JSON] = "json", [FORMAT_BFILE] = "bfile", [FORMAT_CSV] = "csv",
    [FORMAT_SVG] = "svg",   [FORMAT_PNG] = "png",     NULL,
};

struct page_query {
    struct walk_query walk;
    struct value from;
    struct value count;
    int format;
    int64_t size;
};

static const struct option_spec options[] = {
    {.type = OPTION_GROUP, .group = walk_options, .offset = offsetof(struct page_query, walk)},
    {.name = "from", .type = OPTION_VALUE, .offset = offsetof(struct page_query, from)},
    {.name = "count", .type = OPTION_VALUE, .offset = offsetof(struct page_query, count)},
    {.name = "format",
     .type = OPTION_CHOICE,
     .choices = format_names,
     .offset = offsetof(struct page_query, format)},
    {.name = "size",
     .type = OPTION_INTEGER,
     .min = 1,
     .max = LARGEST_SIZE,
     .offset = offsetof(struct page_query, size)},
    {0},
};

static bool read_page(const struct request *request, struct page_query *query, struct page *page,
                      struct problem *problem)
{
    if (!options_read(request, options, query, problem) || !query_resolve(&query->walk, problem))
        return false;
    *page = (struct page){.variant = query->walk.variant,
                          .format = (enum page_format)query->format,
                          .size = (int)query->size,
                          .from = 1};
    if (value_given(query->from) &&
        !query_step(request, &query->walk, query->from, "from", &page->from, problem))
        return false;
    bool is_png = page->format == FORMAT_PNG;
    struct span span = {.name = "count",
                        .length = query->count,
                        .from = page->from,
                        .usual_length = is_png ? query_usual_limit(request) : LONGEST_PAGE,
                        .longest = is_png ? 0 : LONGEST_PAGE};
    return query_last_step(request, &query->walk, span, &page->last, problem);
}

static bool is_picture(const struct page *page)
{
    return page->format == FORMAT_SVG || page->format == FORMAT_PNG;
}

bool page_follow(const struct request *request, struct response *response, struct page *page,
                 page_reader *read, void *data)
{
    const struct errand errand = {request, response, page->last};
    WALK_AUTO walk = walk_begin(&errand, &page->variant, is_picture(page) ? 2 : 1);
    if (!walk || !walk_reach(&errand, walk, page->from))
        return false;
    struct knight_square first = knight_walk_square(walk);
    struct knight_steps steps = {.squares = &first, .count = 1, .first = page->from};
    do {
        if (!read(data, steps))
            return false;
    } while (knight_walk_next(walk, page->last, &steps));
    if (!walk_succeeded(&errand, walk))
        return false;
    page->last = knight_walk_length(walk);
    page->trapped = knight_walk_is_trapped(walk);
    return true;
}

/* Spelled from what was understood, so that none of the request's own text reaches a header. */
static void write_link(struct buffer *out, const struct request *request,
                       const struct page_query *query, const struct page *page)
{
    buffer_append_string(out, "</knight?");
    query_write(out, &page->variant);
    buffer_printf(out, "from=%" PRId64, page->last + 1);
    /* Without a count, the last page before the step limit shrinks to fit. */
    int64_t count = page->last - page->from + 1;
    if (value_given(query->count) && count <= query_step_limit(request, &query->walk) - page->last)
        buffer_printf(out, "&count=%" PRId64, count);
    if (page->format != FORMAT_JSON)
        buffer_printf(out, "&format=%s", format_names[page->format]);
    if (page->size != USUAL_SIZE)
        buffer_printf(out, "&size=%d", page->size);
    buffer_append_string(out, ">; rel=\"next\"");
    buffer_append_char(out, '\0');
}

static void add_link(const struct request *request, struct response *response,
                     const struct page_query *query, const struct page *page)
{
    struct buffer link;
    buffer_init(&link, request->context);
    write_link(&link, request, query, page);
    char *value = link.failed ? NULL : arena_allocate(request->arena, link.length);
    if (value)
        response_add_header(response, "Link", memcpy(value, link.data, link.length));
    else
        problem_interrupted(&response->problem);
    buffer_clear(&link);
}

void knight_get_page(const struct request *request, struct response *response)
{
    struct page_query query = {.size = USUAL_SIZE};
    struct page page;
    if (!read_page(request, &query, &page, &response->problem))
        return;
    bool written = is_picture(&page) ? picture_write(request, response, &page)
                                     : listing_write(request, response, &page);
    if (written && !page.trapped)
        add_link(request, response, &query, &page);
}
