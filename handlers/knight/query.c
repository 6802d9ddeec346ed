#include "handlers/knight/query.h"

#include "handlers/knight/piece.h"
#include "handlers/knight/routes.h"

#include <inttypes.h>

#define USUAL_LIMIT 10000000

const struct knight_variant classic_variant = {
    .piece = {.count = 1, .leaps = {{1, 2}}},
    .board = KNIGHT_SPIRAL,
    .rule = KNIGHT_LOWEST,
    .start = 1,
};

const char *const board_names[] = {
    [KNIGHT_SPIRAL] = "spiral",
    [KNIGHT_QUADRANT] = "quadrant",
    NULL,
};

const char *const rule_names[] = {
    [KNIGHT_LOWEST] = "lowest",
    [KNIGHT_EUCLIDEAN] = "euclidean",
    [KNIGHT_TAXICAB] = "taxicab",
    [KNIGHT_CHEBYSHEV] = "chebyshev",
    NULL,
};

const struct option_spec walk_options[] = {
    {.name = "piece", .type = OPTION_TEXT, .offset = offsetof(struct walk_query, piece)},
    {.name = "board",
     .type = OPTION_CHOICE,
     .choices = board_names,
     .offset = offsetof(struct walk_query, board)},
    {.name = "start",
     .type = OPTION_INTEGER,
     .min = 1,
     .max = KNIGHT_MAX_START,
     .offset = offsetof(struct walk_query, start)},
    {.name = "rule",
     .type = OPTION_CHOICE,
     .choices = rule_names,
     .offset = offsetof(struct walk_query, rule)},
    {0},
};

static bool is_knight(const struct knight_piece *piece)
{
    return memcmp(piece, &classic_variant.piece, sizeof *piece) == 0;
}

bool query_resolve(struct walk_query *query, struct problem *problem)
{
    struct knight_variant *variant = &query->variant;
    *variant = (struct knight_variant){
        .piece = classic_variant.piece,
        .board = (enum knight_board)query->board,
        .rule = (enum knight_rule)query->rule,
        .start = query->start > 0 ? query->start : classic_variant.start,
    };
    if (query->piece.data && !piece_read(query->piece, &variant->piece, problem))
        return false;
    query->is_classic = is_knight(&variant->piece) && variant->board == classic_variant.board &&
                        variant->rule == classic_variant.rule &&
                        variant->start == classic_variant.start;
    return true;
}

void query_write(struct buffer *out, const struct knight_variant *variant)
{
    if (!is_knight(&variant->piece)) {
        buffer_append_string(out, "piece=");
        piece_write(out, &variant->piece, PIECE_FOR_URL);
        buffer_append_char(out, '&');
    }
    if (variant->board != classic_variant.board)
        buffer_printf(out, "board=%s&", board_names[variant->board]);
    if (variant->start != classic_variant.start)
        buffer_printf(out, "start=%" PRId64 "&", variant->start);
    if (variant->rule != classic_variant.rule)
        buffer_printf(out, "rule=%s&", rule_names[variant->rule]);
}

int64_t query_step_limit(const struct request *request, const struct walk_query *query)
{
    return query->is_classic ? INT64_MAX : request->settings->max_steps;
}

static bool past_step_limit(const struct request *request, struct problem *problem)
{
    problem_append(problem, " past the limit of %" PRId64 " steps (--max-steps)",
                   request->settings->max_steps);
    return false;
}

/* A `trap` of 0 is one that is not known. */
static void explain_steps(struct problem *problem, int64_t trap)
{
    problem_append(problem, ": the walk runs from step 1");
    if (trap > 0)
        problem_append(problem, " and is trapped at step %" PRId64, trap);
}

bool problem_after_trap(struct problem *problem, int64_t step, int64_t trap)
{
    problem_set(problem, PROBLEM_NO_SUCH_STEP, "there is no step %" PRId64, step);
    explain_steps(problem, trap);
    return false;
}

bool query_step(const struct request *request, const struct walk_query *query, struct value value,
                const char *name, int64_t *step, struct problem *problem)
{
    const struct classic_walk *classic = request->state;
    int64_t trap = query->is_classic ? classic->length : 0;
    if (!value_whole_number(value, name, step, problem))
        return false;
    if (*step > query_step_limit(request, query)) {
        problem_set(problem, PROBLEM_OVER_LIMIT, "%s is %s, which is", name,
                    value_quote(value).text);
        return past_step_limit(request, problem);
    }
    if (*step >= 1 && (trap == 0 || *step <= trap))
        return true;
    if (*step != INT64_MAX && *step != -INT64_MAX)
        return problem_after_trap(problem, *step, trap);
    problem_set(problem, PROBLEM_NO_SUCH_STEP, "there is no step %s", value_quote(value).text);
    explain_steps(problem, trap);
    return false;
}

bool query_last_step(const struct request *request, const struct walk_query *query,
                     struct span span, int64_t *last, struct problem *problem)
{
    int64_t room = query_step_limit(request, query) - (span.from - 1);
    int64_t length = span.usual_length < room ? span.usual_length : room;
    if (value_given(span.length) && !value_whole_number(span.length, span.name, &length, problem))
        return false;
    if (length < 1 || (span.longest > 0 && length > span.longest))
        return PROBLEM_FAIL(problem, PROBLEM_BAD_PARAMETER,
                            "%s is %s: it must be from 1 to %" PRId64, span.name,
                            value_quote(span.length).text,
                            span.longest > 0 ? span.longest : request->settings->max_steps);
    if (length > room && !query->is_classic) {
        problem_set(problem, PROBLEM_OVER_LIMIT, "%s is %s, which from step %" PRId64 " goes",
                    span.name, value_quote(span.length).text, span.from);
        return past_step_limit(request, problem);
    }
    *last = span.from - 1 + (length < room ? length : room);
    return true;
}

int64_t query_usual_limit(const struct request *request)
{
    return request->settings->max_steps < USUAL_LIMIT ? request->settings->max_steps : USUAL_LIMIT;
}
