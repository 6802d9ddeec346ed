#include "handlers/knight/family.h"

#include "handlers/knight/classic.h"

#include <inttypes.h>

/* How many pieces a sweep may join with a slash. */
#define MAX_PATTERNS 256

const struct option_spec family_options[] = {
    {.name = "piece", .type = OPTION_TEXT, .offset = offsetof(struct family_query, piece)},
    {.name = "board", .type = OPTION_TEXT, .offset = offsetof(struct family_query, board)},
    {.name = "start", .type = OPTION_TEXT, .offset = offsetof(struct family_query, start)},
    {.name = "rule", .type = OPTION_TEXT, .offset = offsetof(struct family_query, rule)},
    {.name = "base", .type = OPTION_TEXT, .offset = offsetof(struct family_query, base)},
    {.name = "radius", .type = OPTION_TEXT, .offset = offsetof(struct family_query, radius)},
    {.name = "visits", .type = OPTION_TEXT, .offset = offsetof(struct family_query, visits)},
    {.name = "trap", .type = OPTION_TEXT, .offset = offsetof(struct family_query, trap)},
    {0},
};

/* An absent parameter chooses the first name. */
static bool read_choice(struct text text, const char *name, const char *const *choices, int *index,
                        struct problem *problem)
{
    *index = 0;
    return !text.data ||
           value_choice((struct value){.text = text}, name, choices, index, problem) ||
           problem_blame(problem, name);
}

bool board_read(struct text text, enum knight_board *board, struct problem *problem)
{
    const char *names[KNIGHT_BOARD_COUNT + 1] = {0};
    for (int i = 0; i < KNIGHT_BOARD_COUNT; i++)
        names[i] = knight_boards[i].name;
    int index;
    bool known = read_choice(text, "board", names, &index, problem);
    *board = (enum knight_board)index;
    return known;
}

/* An absent parameter has the least value that it may have. */
static bool read_range(struct text text, struct range_spec spec, struct range *range,
                       struct problem *problem)
{
    *range = range_of(spec.min);
    return !text.data || range_read(text, spec, range, problem) ||
           problem_blame(problem, spec.name);
}

bool base_read(struct text text, int *base, struct problem *problem)
{
    int64_t number = 1;
    if (text.data && !value_in_range((struct value){.text = text}, "base", 0, 1, &number, problem))
        return problem_blame(problem, "base");
    *base = (int)number;
    return true;
}

static bool read_pieces(struct family *family, struct text text, bool may_sweep,
                        struct arena *arena, struct problem *problem)
{
    family->piece_count = 1;
    family->pieces = &family->only_piece;
    family->only_piece.fixed = classic_variant.piece;
    if (!text.data)
        return true;
    if (!may_sweep)
        return piece_read(text, "piece", false, family->pieces, problem);
    for (size_t i = 0; i < text.length; i++)
        family->piece_count += text.data[i] == '/';
    if (family->piece_count > MAX_PATTERNS) {
        problem_set(problem, PROBLEM_BAD_PARAMETER, "piece joins %zu pieces by /, of at most %d",
                    family->piece_count, MAX_PATTERNS);
        return problem_blame(problem, "piece");
    }
    family->pieces = arena_allocate(arena, family->piece_count * sizeof family->pieces[0]);
    if (!family->pieces)
        return problem_interrupted(problem);
    struct piece_pattern *pattern = family->pieces;
    for (struct text part; text_split(&text, '/', &part); pattern++) {
        if (!piece_read(part, "piece", true, pattern, problem))
            return false;
    }
    return true;
}

static bool read_trap(struct family *family, struct text text, struct problem *problem)
{
    static const char *const names[] = {"stop", "back", NULL};
    int index;
    if (!read_choice(text, "trap", names, &index, problem))
        return false;
    family->steps_back = index == 1;
    if (!family->steps_back || family->visits.high == 1)
        return true;
    problem_set(problem, PROBLEM_BAD_PARAMETER,
                "visits must be 1 for a piece that steps back (trap=back)");
    return problem_blame(problem, "visits");
}

static bool count_walks(struct family *family, struct problem *problem)
{
    int64_t size = 0;
    for (size_t i = 0; i < family->piece_count; i++)
        size += piece_pattern_size(&family->pieces[i]);
    size = combinations_of(size, rule_pattern_size(&family->rule));
    size = combinations_of(size, range_size(family->radius) * range_size(family->visits));
    family->size = combinations_of(size, range_size(family->start));
    return family->size < TOO_MANY_COMBINATIONS ||
           PROBLEM_FAIL(problem, PROBLEM_OVER_LIMIT,
                        "the ranges combine into more than %" PRId64 " walks (2^53 - 1)",
                        TOO_MANY_COMBINATIONS - 1);
}

bool family_read(struct family *family, const struct family_query *query, bool may_sweep,
                 struct arena *arena, struct problem *problem)
{
    *family = (struct family){.finite = query->radius.data != NULL};
    if (!base_read(query->base, &family->base, problem))
        return false;
    const struct range_spec start = {"start", family->base, KNIGHT_MAX_START, may_sweep};
    const struct range_spec radius = {"radius", 0, KNIGHT_MAX_RADIUS, may_sweep};
    const struct range_spec visits = {"visits", 1, KNIGHT_MAX_VISITS, may_sweep};
    return board_read(query->board, &family->board, problem) &&
           read_range(query->start, start, &family->start, problem) &&
           (!query->rule.data || rule_read(query->rule, may_sweep, &family->rule, problem)) &&
           read_pieces(family, query->piece, may_sweep, arena, problem) &&
           read_range(query->radius, radius, &family->radius, problem) &&
           read_range(query->visits, visits, &family->visits, problem) &&
           read_trap(family, query->trap, problem) && count_walks(family, problem);
}

static int64_t take_number(int64_t *index, struct range range)
{
    return range.low + take_digit(index, range_size(range));
}

bool family_at(const struct family *family, int64_t index, struct knight_variant *variant,
               struct problem *problem)
{
    *variant = (struct knight_variant){
        .board = family->board, .finite = family->finite, .steps_back = family->steps_back};
    int64_t start = take_number(&index, family->start);
    variant->start = start + 1 - family->base;
    variant->visits = (int)take_number(&index, family->visits);
    variant->radius = (int32_t)take_number(&index, family->radius);
    variant->rule =
        rule_pattern_at(&family->rule, take_digit(&index, rule_pattern_size(&family->rule)));
    const struct piece_pattern *pattern = family->pieces;
    for (int64_t size; index >= (size = piece_pattern_size(pattern)); pattern++)
        index -= size;
    variant->piece = piece_pattern_at(pattern, index);

    if (variant->piece.leaps[0].longer == 0) {
        problem_set(problem, PROBLEM_BAD_PARAMETER, "piece has the leap 0,0");
        return problem_blame(problem, "piece");
    }
    struct knight_square square = knight_square_numbered(variant->board, variant->start);
    if (knight_area_has(knight_variant_area(variant), square.x, square.y))
        return true;
    problem_set(problem, PROBLEM_BAD_PARAMETER,
                "start is %" PRId64 ", which is at (%d, %d), outside the radius of %d", start,
                square.x, square.y, variant->radius);
    return problem_blame(problem, "start");
}

static void write_range(struct buffer *out, const char *name, struct range range, int64_t usual)
{
    if (!range.is_swept && range.low == usual)
        return;
    buffer_printf(out, "%s=", name);
    range_write(out, range);
    buffer_append_char(out, '&');
}

void family_write(struct buffer *out, const struct family *family)
{
    const struct piece_pattern *pieces = family->pieces;
    if (family->piece_count > 1 || pieces->swept_count > 0 || !piece_is_knight(&pieces->fixed)) {
        for (size_t i = 0; i < family->piece_count; i++) {
            buffer_append_string(out, i == 0 ? "piece=" : "/");
            piece_pattern_write(out, &pieces[i]);
        }
        buffer_append_char(out, '&');
    }
    if (family->board != classic_variant.board)
        buffer_printf(out, "board=%s&", knight_boards[family->board].name);
    write_range(out, "start", family->start, family->base);
    if (family->rule.rule.count > 0) {
        buffer_append_string(out, "rule=");
        rule_pattern_write(out, &family->rule);
        buffer_append_char(out, '&');
    }
    write_range(out, "base", range_of(family->base), 1);
    if (family->finite)
        write_range(out, "radius", family->radius, -1);
    write_range(out, "visits", family->visits, 1);
    if (family->steps_back)
        buffer_append_string(out, "trap=back&");
}
