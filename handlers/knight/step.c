/* GET /knight/{n} and /knight/{n}/moves: one step of a walk. */
#include "handlers/knight/query.h"
#include "handlers/knight/routes.h"
#include "handlers/knight/square.h"
#include "handlers/knight/walk.h"

#include <inttypes.h>

static bool read_step(const struct request *request, struct walk_query *query, int64_t *n,
                      struct problem *problem)
{
    return options_read(request, walk_options, query, problem) && query_resolve(query, problem) &&
           query_step(request, query, (struct value){.text = request->argument}, "the step", n,
                      problem);
}

static void emit_step(struct buffer *out, int64_t n, struct knight_square square, bool trapped)
{
    emit_object(out, NULL);
    emit_integer(out, "n", n);
    emit_square_members(out, square);
    emit_boolean(out, "trapped", trapped);
    emit_object_end(out);
}

void knight_get_step(const struct request *request, struct response *response)
{
    struct walk_query query = {0};
    int64_t n;
    if (!read_step(request, &query, &n, &response->problem))
        return;
    if (query.is_classic) {
        const struct classic_walk *classic = request->state;
        emit_step(&response->body, n, classic->squares[n - 1], n == classic->length);
        return;
    }
    const struct errand errand = {request, response, n};
    WALK_AUTO walk = walk_begin(&errand, &query.variant, 1);
    if (walk && walk_reach(&errand, walk, n))
        emit_step(&response->body, n, knight_walk_square(walk), knight_walk_is_trapped(walk));
}

static bool emit_neighbours(struct buffer *out, const struct knight_walk *walk,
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
        emit_object(out, NULL);
        emit_square_members(out, squares[i]);
        emit_boolean(out, "visited", knight_walk_has_visited(walk, squares[i]));
        emit_object_end(out);
    }
    emit_array_end(out);
    return true;
}

void knight_get_moves(const struct request *request, struct response *response)
{
    struct walk_query query = {0};
    int64_t n;
    if (!read_step(request, &query, &n, &response->problem))
        return;
    const struct errand errand = {request, response, n};
    WALK_AUTO walk = walk_begin(&errand, &query.variant, 1);
    if (!walk || !walk_reach(&errand, walk, n))
        return;

    struct buffer *out = &response->body;
    emit_object(out, NULL);
    emit_integer(out, "n", n);
    emit_square_members(out, knight_walk_square(walk));
    if (!emit_neighbours(out, walk, &response->problem))
        return;
    struct knight_steps next;
    bool goes_on = knight_walk_next(walk, n + 1, &next);
    if (!walk_succeeded(&errand, walk))
        return;
    emit_positive_or_null(out, "next", goes_on ? next.squares[0].number : 0);
    emit_object_end(out);
}
