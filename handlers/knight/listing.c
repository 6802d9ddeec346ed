/* A page as text: JSON, an OEIS b-file or CSV. */
#include "handlers/knight/page.h"
#include "handlers/knight/walk.h"
#include "handlers/write/json.h"

#include <inttypes.h>

struct listing {
    struct errand errand;
    enum page_format format;
};

static void append_field(struct buffer *out, int64_t number, char ending)
{
    buffer_append_integer(out, number);
    buffer_append_char(out, ending);
}

static void write_row(struct buffer *out, enum page_format format, int64_t n,
                      struct knight_square square)
{
    if (format == FORMAT_JSON) {
        emit_integer(out, NULL, square.number);
    } else if (format == FORMAT_BFILE) {
        append_field(out, n, ' ');
        append_field(out, square.number, '\n');
    } else {
        append_field(out, n, ',');
        append_field(out, square.number, ',');
        append_field(out, square.x, ',');
        append_field(out, square.y, '\n');
    }
}

static bool write_rows(void *data, struct knight_steps steps)
{
    const struct listing *listing = data;
    struct buffer *out = &listing->errand.response->body;
    for (size_t i = 0; i < steps.count; i++)
        write_row(out, listing->format, steps.first + (int64_t)i, steps.squares[i]);
    return true;
}

/* The count stands before the squares, but is known only after them. */
static void wrap_in_json(struct buffer *out, const struct page *page)
{
    struct buffer head;
    buffer_init(&head, out->context);
    emit_object(&head, NULL);
    emit_integer(&head, "from", page->from);
    emit_integer(&head, "count", page->last - page->from + 1);
    emit_array(&head, "squares");
    if (buffer_reserve(out, head.length)) {
        memmove(out->data + head.length, out->data, out->length);
        memcpy(out->data, head.data, head.length);
        out->length += head.length;
    }
    buffer_clear(&head);
    emit_array_end(out);
    emit_positive_or_null(out, "next", page->trapped ? 0 : page->last + 1);
    emit_object_end(out);
}

bool listing_write(const struct request *request, struct response *response, struct page *page)
{
    struct buffer *out = &response->body;
    if (page->format == FORMAT_CSV) {
        response->content_type = "text/csv; charset=utf-8";
        buffer_append_string(out, "n,square,x,y\n");
    } else if (page->format == FORMAT_BFILE) {
        response->content_type = "text/plain; charset=utf-8";
    }
    struct listing listing = {{request, response, page->last}, page->format};
    if (!page_follow(request, response, page, write_rows, &listing))
        return false;
    if (page->format == FORMAT_JSON)
        wrap_in_json(out, page);
    else if (page->format == FORMAT_BFILE && !page->trapped)
        buffer_printf(out, "# the walk goes on: from=%" PRId64 "\n", page->last + 1);
    return true;
}
