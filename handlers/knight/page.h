/* One page of a list: its parameters, its rows as JSON, an OEIS b-file or CSV, and its Link. */
#pragma once

#include "handlers/read/options.h"

#define LONGEST_PAGE 1000000

enum page_format {
    FORMAT_JSON,
    FORMAT_BFILE,
    FORMAT_CSV,
    FORMAT_SVG,
    FORMAT_PNG,
};

/* The parameters as given. */
struct page_query {
    struct value from;
    struct value count;
    struct value format;
    struct value offset;
};

/* Fills a struct page_query. */
extern const struct option_spec page_options[];

struct page {
    enum page_format format;
    int64_t from;
    int64_t count;
    int64_t offset; /* the b-file's index for the first item of the whole list */
    /* Whether the link to the next page has these two. It does if the request had them. */
    bool links_count;
    bool links_offset;
};

static inline bool format_is_picture(enum page_format format)
{
    return format == FORMAT_SVG || format == FORMAT_PNG;
}

/* Reads the format and the offset, but neither `from` nor `count`. */
bool page_read_format(struct page *page, const struct page_query *query, int base, bool may_draw,
                      struct problem *problem);

/* Reads a number that may be absent, and then stays as it is. */
bool page_read_number(struct value value, const char *name, int64_t min, int64_t max,
                      int64_t *number, struct problem *problem);

/* Reads all of a list that has no picture, and whose items count from 1 to at most `last`. */
bool page_read(struct page *page, const struct page_query *query, int base, int64_t last,
               int64_t usual_count, struct problem *problem);

/* Sets the content type of a list, and writes the first line of a CSV file. */
void page_begin(const struct page *page, struct response *response, const char *csv_header);

/* A line of a b-file. `item` counts from 1 in the whole list. */
void page_write_term(const struct page *page, struct buffer *out, int64_t item, int64_t term);

/* A line of CSV. */
void page_write_fields(struct buffer *out, const int64_t *fields, size_t count);

/* `out` holds the elements of an array. This puts {"from":1,"count":2,"name":[ and ] round them. */
void page_wrap_json(const struct page *page, struct buffer *out, const char *name, int64_t count);

/* Adds a member whose elements were written to a buffer of their own, and clears that buffer. */
void emit_elements(struct buffer *out, const char *name, struct buffer *elements);

/* Ends a b-file with a comment that says where the `subject` goes on. Other formats need none. */
void page_write_sequel(const struct page *page, struct buffer *out, const char *subject,
                       int64_t next);

/*
 * A link is spelled from what was understood, so that none of the request's own text reaches a
 * header. The caller writes "</path?" and its own `name=value&`. page_link_write adds the page's
 * parameters, after which the caller may add `&name=value`. page_link_finish clears the buffer.
 */
void page_link_write(struct buffer *link, const struct page *page, int64_t next);
void page_link_finish(struct buffer *link, const struct request *request,
                      struct response *response);
