/* GET /knight/{n}, /knight/{n}/moves and /knight/squares/{square}: one step of a walk. */
#include "core/knight/summary.h"
#include "handlers/knight/classic.h"
#include "handlers/knight/query.h"
#include "handlers/knight/routes.h"
#include "handlers/knight/walk.h"
#include "handlers/write/json.h"

#include <inttypes.h>

struct step_query {
    struct walk_query walk;
    bool explain;
    struct value limit;
};

static const struct option_spec moves_options[] = {
    {.type = OPTION_GROUP,
     .group = family_options,
     .offset = offsetof(struct step_query, walk.given)},
    {.name = "explain", .type = OPTION_BOOLEAN, .offset = offsetof(struct step_query, explain)},
    {0},
};

static const struct option_spec square_options[] = {
    {.type = OPTION_GROUP,
     .group = family_options,
     .offset = offsetof(struct step_query, walk.given)},
    {.name = "limit", .type = OPTION_VALUE, .offset = offsetof(struct step_query, limit)},
    {0},
};

static bool read_step(const struct request *request, bool is_classic, int64_t *n,
                      struct problem *problem)
{
    return query_step(request, is_classic, (struct value){.text = request->argument}, "the step", n,
                      problem) ||
           problem_blame(problem, "n");
}

static inline void emit_square_members(struct buffer *out, struct knight_square square, int base)
{
    emit_integer(out, "square", in_base(square.number, base));
    emit_integer(out, "x", square.x);
    emit_integer(out, "y", square.y);
}

static void emit_step(struct buffer *out, int64_t n, struct knight_square square, int base,
                      bool trapped)
{
    emit_object(out, NULL);
    emit_integer(out, "n", n);
    emit_square_members(out, square, base);
    emit_boolean(out, "trapped", trapped);
    emit_object_end(out);
}

static void get_classic_step(const struct request *request, struct response *response, int base)
{
    const struct classic_walk *classic = request->state;
    int64_t n;
    if (read_step(request, true, &n, &response->problem))
        emit_step(&response->body, n, classic->squares[n - 1], base, n == classic->length);
}

static void get_any_step(const struct request *request, struct response *response)
{
    struct problem *problem = &response->problem;
    struct walk_query query = {0};
    if (!options_read(request, family_options, &query.given, problem) ||
        !query_resolve(request, &query, problem))
        return;
    if (query.is_classic) {
        get_classic_step(request, response, query.family.base);
        return;
    }
    int64_t n;
    if (!read_step(request, false, &n, problem))
        return;
    WALK_AUTO walk = walk_begin(request, &query.variant, n, 1, problem);
    if (walk && walk_reach(request, walk, n, problem))
        emit_step(&response->body, n, knight_walk_square(walk), query.family.base,
                  knight_walk_is_trapped(walk));
}

/* The commonest request of all has no parameters, and is spared the reading of them. */
void knight_get_step(const struct request *request, struct response *response)
{
    if (request->query.length == 0)
        get_classic_step(request, response, 1);
    else
        get_any_step(request, response);
}

/* The criteria that can decide, in order. Numbers never tie, so the list ends with the number. */
static int deciding_criteria(const struct knight_rule *rule,
                             struct knight_criterion criteria[static KNIGHT_MAX_CRITERIA + 1])
{
    for (int i = 0;; i++) {
        criteria[i] = i < rule->count ? rule->criteria[i] : (struct knight_criterion){0};
        if (criteria[i].key == KNIGHT_NUMBER)
            return i + 1;
    }
}

static void emit_rule(struct buffer *out, const struct knight_rule *rule)
{
    struct knight_criterion criteria[KNIGHT_MAX_CRITERIA + 1];
    int count = deciding_criteria(rule, criteria);
    emit_array(out, "rule");
    for (int i = 0; i < count; i++) {
        emit_literal(out, NULL, "\"");
        criterion_write(out, criteria[i]);
        buffer_append_char(out, '"');
    }
    emit_array_end(out);
}

static void emit_move(struct buffer *out, const struct step_query *query, struct knight_walk *walk,
                      struct knight_square square)
{
    const struct knight_variant *variant = &query->walk.variant;
    int base = query->walk.family.base;
    int visits = knight_walk_visits(walk, square);
    emit_object(out, NULL);
    emit_square_members(out, square, base);
    emit_boolean(out, "visited", visits == variant->visits);
    if (variant->visits > 1)
        emit_integer(out, "visits", visits);
    if (query->explain) {
        struct knight_criterion criteria[KNIGHT_MAX_CRITERIA + 1];
        int count = deciding_criteria(&variant->rule, criteria);
        emit_array(out, "keys");
        for (int i = 0; i < count - 1; i++)
            emit_integer(out, NULL, knight_walk_measure(walk, criteria[i], square));
        emit_integer(out, NULL, in_base(square.number, base));
        emit_array_end(out);
    }
    emit_object_end(out);
}

static bool emit_moves(struct buffer *out, const struct step_query *query, struct knight_walk *walk,
                       struct problem *problem)
{
    struct knight_square squares[KNIGHT_MAX_MOVES];
    size_t count = knight_walk_neighbours(walk, squares);
    emit_array(out, "moves");
    for (size_t i = 0; i < count; i++) {
        if (squares[i].number > KNIGHT_MAX_SQUARE)
            return PROBLEM_FAIL(problem, PROBLEM_OVER_LIMIT,
                                "a move from step %" PRId64
                                " reaches a square past the limit of %" PRId64 " (2^53 - 1)",
                                knight_walk_length(walk), KNIGHT_MAX_SQUARE);
        emit_move(out, query, walk, squares[i]);
    }
    emit_array_end(out);
    return true;
}

void knight_get_moves(const struct request *request, struct response *response)
{
    struct problem *problem = &response->problem;
    struct step_query query = {0};
    int64_t n;
    if (!options_read(request, moves_options, &query, problem) ||
        !query_resolve(request, &query.walk, problem) ||
        !read_step(request, query.walk.is_classic, &n, problem))
        return;
    WALK_AUTO walk = walk_begin(request, &query.walk.variant, n + 1, 1, problem);
    if (!walk || !walk_reach(request, walk, n, problem))
        return;

    struct buffer *out = &response->body;
    int base = query.walk.family.base;
    emit_object(out, NULL);
    emit_integer(out, "n", n);
    emit_square_members(out, knight_walk_square(walk), base);
    if (!emit_moves(out, &query, walk, problem))
        return;
    struct knight_steps next;
    if (knight_walk_next(walk, n + 1, &next))
        emit_integer(out, "next", in_base(next.squares[0].number, base));
    else
        emit_null(out, "next");
    if (!walk_succeeded(request, walk, problem))
        return;
    if (query.explain)
        emit_rule(out, &query.walk.variant.rule);
    emit_object_end(out);
}

static bool read_square(const struct request *request, const struct walk_query *query,
                        struct knight_square *square, struct problem *problem)
{
    int base = query->family.base;
    int64_t number;
    if (!value_in_range((struct value){.text = request->argument}, "the square", base,
                        in_base(KNIGHT_MAX_SQUARE, base), &number, problem))
        return problem_blame(problem, "square");
    *square = knight_square_numbered(query->variant.board, number + 1 - base);
    return true;
}

void knight_get_square(const struct request *request, struct response *response)
{
    struct problem *problem = &response->problem;
    struct step_query query = {0};
    const struct knight_variant *variant = &query.walk.variant;
    struct knight_square square = {0};
    int64_t limit;
    if (!options_read(request, square_options, &query, problem) ||
        !query_resolve(request, &query.walk, problem) ||
        !query_limit(request, query.walk.is_classic, query.limit, &limit, problem) ||
        !read_square(request, &query.walk, &square, problem))
        return;
    int64_t n = 0;
    bool final = true;
    if (knight_area_has(knight_variant_area(variant), square.x, square.y)) {
        WALK_AUTO walk = walk_begin(request, variant, limit, 1, problem);
        if (!walk)
            return;
        n = knight_find(walk, square.number, limit);
        if (n == 0 && !walk_succeeded(request, walk, problem))
            return;
        final = n > 0 || knight_walk_is_trapped(walk);
    }

    struct buffer *out = &response->body;
    emit_object(out, NULL);
    emit_square_members(out, square, query.walk.family.base);
    emit_positive_or_null(out, "n", n);
    emit_boolean(out, "final", final);
    emit_object_end(out);
}
