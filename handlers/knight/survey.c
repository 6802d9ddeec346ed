/* GET /knight/summary and /knight/squares/{square}: questions about a whole walk. */
#include "handlers/knight/query.h"
#include "handlers/knight/routes.h"
#include "handlers/knight/square.h"
#include "handlers/knight/walk.h"

struct survey {
    struct walk_query walk;
    struct value limit;
};

static const struct option_spec options[] = {
    {.type = OPTION_GROUP, .group = walk_options, .offset = offsetof(struct survey, walk)},
    {.name = "limit", .type = OPTION_VALUE, .offset = offsetof(struct survey, limit)},
    {0},
};

static bool read_survey(const struct request *request, struct knight_variant *variant,
                        int64_t *limit, struct problem *problem)
{
    struct survey survey = {0};
    if (!options_read(request, options, &survey, problem) || !query_resolve(&survey.walk, problem))
        return false;
    *variant = survey.walk.variant;
    struct span span = {.name = "limit",
                        .length = survey.limit,
                        .from = 1,
                        .usual_length = query_usual_limit(request)};
    return query_last_step(request, &survey.walk, span, limit, problem);
}

void knight_get_summary(const struct request *request, struct response *response)
{
    struct knight_variant variant;
    int64_t limit;
    if (!read_survey(request, &variant, &limit, &response->problem))
        return;
    const struct errand errand = {request, response, limit};
    WALK_AUTO walk = walk_begin(&errand, &variant, 1);
    if (!walk)
        return;
    struct knight_summary summary = knight_summarize(walk, limit);
    if (!walk_succeeded(&errand, walk))
        return;

    struct buffer *out = &response->body;
    emit_object(out, NULL);
    emit_integer(out, "steps", summary.steps);
    emit_boolean(out, "trapped", summary.trapped);
    emit_integer(out, "last", summary.last);
    emit_integer(out, "highest", summary.highest);
    emit_integer(out, "lowest_unvisited", summary.lowest_unvisited);
    emit_object_end(out);
}

void knight_get_square(const struct request *request, struct response *response)
{
    struct knight_variant variant;
    int64_t limit;
    int64_t number;
    if (!read_survey(request, &variant, &limit, &response->problem) ||
        !value_in_range((struct value){.text = request->argument}, "the square", 1,
                        KNIGHT_MAX_SQUARE, &number, &response->problem))
        return;
    const struct errand errand = {request, response, limit};
    WALK_AUTO walk = walk_begin(&errand, &variant, 1);
    if (!walk)
        return;
    int64_t n = knight_find(walk, number, limit);
    /* A failure after the square was found costs the answer nothing. */
    if (n == 0 && !walk_succeeded(&errand, walk))
        return;

    struct buffer *out = &response->body;
    emit_object(out, NULL);
    emit_square_members(out, knight_square_numbered(variant.board, number));
    emit_positive_or_null(out, "n", n);
    emit_boolean(out, "final", n > 0 || knight_walk_is_trapped(walk));
    emit_object_end(out);
}
