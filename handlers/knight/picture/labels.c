#include "handlers/knight/picture/labels.h"

#include "handlers/knight/piece.h"
#include "handlers/knight/query.h"

#include <inttypes.h>
#include <stdio.h>

static const char *const rule_phrases[] = {
    [KNIGHT_LOWEST] = "the lowest unvisited square",
    [KNIGHT_EUCLIDEAN] = "the least Euclidean distance",
    [KNIGHT_TAXICAB] = "the least taxicab distance",
    [KNIGHT_CHEBYSHEV] = "the least Chebyshev distance",
};

/* 1234567 as 1,234,567. */
static void append_grouped(struct buffer *out, const char *before, int64_t number)
{
    if (number < 1000) {
        buffer_printf(out, "%s%" PRId64, before, number);
        return;
    }
    append_grouped(out, before, number / 1000);
    buffer_printf(out, ",%03" PRId64, number % 1000);
}

/* Moves the text to the label, and leaves the buffer empty. */
static void take_label(struct buffer *words, struct label *label)
{
    size_t length = words->length < sizeof label->text ? words->length : sizeof label->text - 1;
    memcpy(label->text, words->data, length);
    label->text[length] = '\0';
    buffer_clear(words);
}

void labels_init(struct labels *labels, const struct page *page, int64_t first_square,
                 int64_t last_square, bool squares_only, const struct context *context)
{
    const struct knight_variant *variant = &page->variant;
    struct buffer words;
    buffer_init(&words, context);

    buffer_append_string(&words, page->trapped ? "The trapped " : "The ");
    piece_write(&words, &variant->piece, PIECE_FOR_TITLE);
    buffer_printf(&words, " on the %s", board_names[variant->board]);
    take_label(&words, &labels->title);

    append_grouped(&words, page->from == page->last ? "Step " : "Steps ", page->from);
    if (page->from < page->last)
        append_grouped(&words, " to ", page->last);
    append_grouped(&words, " of the walk from square ", variant->start);
    buffer_printf(&words, ", always to %s%s", rule_phrases[variant->rule],
                  squares_only ? " (squares only, no leaps)" : "");
    take_label(&words, &labels->caption);

    append_grouped(&words, "step ", page->from);
    take_label(&words, &labels->first_step);
    append_grouped(&words, "step ", page->last);
    take_label(&words, &labels->last_step);
    append_grouped(&words, page->from == 1 ? "starts on square " : "comes in on square ",
                   first_square);
    take_label(&words, &labels->first_square);
    append_grouped(&words, page->trapped ? "trapped on square " : "goes on from square ",
                   last_square);
    take_label(&words, &labels->last_square);
}

struct label label_of_number(const char *before, int64_t number)
{
    struct label label;
    if (snprintf(label.text, sizeof label.text, "%s%" PRId64, before, number) < 0)
        label.text[0] = '\0';
    return label;
}
