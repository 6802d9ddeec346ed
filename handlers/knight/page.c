#include "handlers/knight/page.h"

#include "handlers/write/json.h"

#include <inttypes.h>

#define LARGEST_OFFSET 1000000000

static const char *const list_formats[] = {"json", "bfile", "csv", NULL};
static const char *const all_formats[] = {"json", "bfile", "csv", "svg", "png", NULL};

const struct option_spec page_options[] = {
    {.name = "from", .type = OPTION_VALUE, .offset = offsetof(struct page_query, from)},
    {.name = "count", .type = OPTION_VALUE, .offset = offsetof(struct page_query, count)},
    {.name = "format", .type = OPTION_VALUE, .offset = offsetof(struct page_query, format)},
    {.name = "offset", .type = OPTION_VALUE, .offset = offsetof(struct page_query, offset)},
    {0},
};

bool page_read_number(struct value value, const char *name, int64_t min, int64_t max,
                      int64_t *number, struct problem *problem)
{
    return !value_given(value) || value_in_range(value, name, min, max, number, problem) ||
           problem_blame(problem, name);
}

bool page_read_format(struct page *page, const struct page_query *query, int base, bool may_draw,
                      struct problem *problem)
{
    int format = FORMAT_JSON;
    if (value_given(query->format) &&
        !value_choice(query->format, "format", may_draw ? all_formats : list_formats, &format,
                      problem))
        return problem_blame(problem, "format");
    *page = (struct page){.format = (enum page_format)format,
                          .from = 1,
                          .offset = base,
                          .links_count = value_given(query->count),
                          .links_offset = value_given(query->offset)};
    return page_read_number(query->offset, "offset", -LARGEST_OFFSET, LARGEST_OFFSET, &page->offset,
                            problem);
}

bool page_read(struct page *page, const struct page_query *query, int base, int64_t last,
               int64_t usual_count, struct problem *problem)
{
    if (!page_read_format(page, query, base, false, problem))
        return false;
    page->count = usual_count;
    return page_read_number(query->from, "from", 1, last, &page->from, problem) &&
           page_read_number(query->count, "count", 1, LONGEST_PAGE, &page->count, problem);
}

void page_begin(const struct page *page, struct response *response, const char *csv_header)
{
    if (page->format == FORMAT_CSV) {
        response->content_type = "text/csv; charset=utf-8";
        buffer_append_string(&response->body, csv_header);
    } else if (page->format == FORMAT_BFILE) {
        response->content_type = "text/plain; charset=utf-8";
    }
}

void page_write_term(const struct page *page, struct buffer *out, int64_t item, int64_t term)
{
    buffer_append_integer(out, page->offset + item - 1);
    buffer_append_char(out, ' ');
    buffer_append_integer(out, term);
    buffer_append_char(out, '\n');
}

void page_write_fields(struct buffer *out, const int64_t *fields, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        buffer_append_integer(out, fields[i]);
        buffer_append_char(out, i + 1 < count ? ',' : '\n');
    }
}

/* The count stands before the elements, but is known only after them. */
void page_wrap_json(const struct page *page, struct buffer *out, const char *name, int64_t count)
{
    struct buffer head;
    buffer_init(&head, out->context);
    emit_object(&head, NULL);
    emit_integer(&head, "from", page->from);
    emit_integer(&head, "count", count);
    emit_array(&head, name);
    if (buffer_reserve(out, head.length)) {
        memmove(out->data + head.length, out->data, out->length);
        memcpy(out->data, head.data, head.length);
        out->length += head.length;
    }
    buffer_clear(&head);
    emit_array_end(out);
}

void emit_elements(struct buffer *out, const char *name, struct buffer *elements)
{
    emit_array(out, name);
    buffer_append(out, elements->data, elements->length);
    out->failed |= elements->failed;
    emit_array_end(out);
    buffer_clear(elements);
}

void page_write_sequel(const struct page *page, struct buffer *out, const char *subject,
                       int64_t next)
{
    if (page->format == FORMAT_BFILE)
        buffer_printf(out, "# the %s goes on: from=%" PRId64 "\n", subject, next);
}

void page_link_write(struct buffer *link, const struct page *page, int64_t next)
{
    buffer_printf(link, "from=%" PRId64, next);
    if (page->links_count)
        buffer_printf(link, "&count=%" PRId64, page->count);
    if (page->format != FORMAT_JSON)
        buffer_printf(link, "&format=%s", all_formats[page->format]);
    if (page->links_offset)
        buffer_printf(link, "&offset=%" PRId64, page->offset);
}

void page_link_finish(struct buffer *link, const struct request *request, struct response *response)
{
    buffer_append_string(link, ">; rel=\"next\"");
    buffer_append_char(link, '\0');
    char *value = link->failed ? NULL : arena_allocate(request->arena, link->length);
    if (value)
        response_add_header(response, "Link", memcpy(value, link->data, link->length));
    else
        problem_interrupted(&response->problem);
    buffer_clear(link);
}
