#include "naive.h"

#include <stdlib.h>

static inline int64_t number_at(enum knight_board board, int64_t x, int64_t y)
{
    if (board == KNIGHT_QUADRANT)
        return x < 0 || y < 0 ? 0 : (x + y) * (x + y + 1) / 2 + x + 1;
    int64_t ring = llabs(x) > llabs(y) ? llabs(x) : llabs(y);
    int64_t last_in_ring = (2 * ring + 1) * (2 * ring + 1);
    if (y == -ring)
        return last_in_ring - (ring - x);
    if (x == -ring)
        return last_in_ring - 2 * ring - (y + ring);
    if (y == ring)
        return last_in_ring - 4 * ring - (x + ring);
    return last_in_ring - 6 * ring - (ring - y);
}

int64_t naive_number(enum knight_board board, int64_t x, int64_t y)
{
    return number_at(board, x, y);
}

/* Finds the ring or the antidiagonal, and tries each of its squares. */
static struct knight_square locate(enum knight_board board, int64_t number)
{
    int32_t line = 0;
    while ((board == KNIGHT_SPIRAL ? number_at(board, line, -line) : number_at(board, line, 0)) <
           number)
        line++;
    for (int32_t i = -line; i <= line; i++) {
        const int32_t places[][2] = {{i, line}, {i, -line}, {line, i}, {-line, i}, {i, line - i}};
        for (int k = 0; k < 5; k++) {
            if (number_at(board, places[k][0], places[k][1]) == number)
                return (struct knight_square){number, places[k][0], places[k][1]};
        }
    }
    abort();
}

static int64_t *spill_slot(const struct naive *naive, int64_t number)
{
    size_t at = (size_t)((uint64_t)number * 2654435761U % naive->spill_capacity);
    while (naive->spilled[at] != 0 && naive->spilled[at] != number)
        at = (at + 1) % naive->spill_capacity;
    return &naive->spilled[at];
}

static inline bool is_visited(const struct naive *naive, int64_t number)
{
    return number < NAIVE_BYTES ? naive->bytes[number] : *spill_slot(naive, number) != 0;
}

bool naive_has_visited(const struct naive *naive, int64_t number)
{
    return is_visited(naive, number);
}

static void visit(struct naive *naive, struct knight_square square)
{
    naive->at = square;
    if (square.number < NAIVE_BYTES)
        naive->bytes[square.number] = 1;
    else
        *spill_slot(naive, square.number) = square.number;
}

static void add_move(struct naive *naive, int dx, int dy)
{
    for (int i = 0; i < naive->move_count; i++) {
        if (naive->moves[i][0] == dx && naive->moves[i][1] == dy)
            return;
    }
    naive->moves[naive->move_count][0] = dx;
    naive->moves[naive->move_count++][1] = dy;
}

void naive_init(struct naive *naive, const struct knight_variant *variant, int64_t most_steps)
{
    *naive = (struct naive){.variant = *variant, .spill_capacity = 2 * (size_t)most_steps + 11};
    naive->bytes = calloc(NAIVE_BYTES, 1);
    naive->spilled = calloc(naive->spill_capacity, sizeof naive->spilled[0]);
    if (!naive->bytes || !naive->spilled)
        abort();
    for (int i = 0; i < variant->piece.count; i++) {
        struct knight_leap leap = variant->piece.leaps[i];
        for (int signs = 0; signs < 4; signs++) {
            int a = signs & 1 ? leap.shorter : -leap.shorter;
            int b = signs & 2 ? leap.longer : -leap.longer;
            add_move(naive, a, b);
            add_move(naive, b, a);
        }
    }
    visit(naive, locate(variant->board, variant->start));
}

void naive_finish(struct naive *naive)
{
    free(naive->bytes);
    free(naive->spilled);
}

static int64_t distance(enum knight_rule rule, struct knight_square square)
{
    int64_t x = llabs(square.x);
    int64_t y = llabs(square.y);
    if (rule == KNIGHT_TAXICAB)
        return x + y;
    if (rule == KNIGHT_CHEBYSHEV)
        return x > y ? x : y;
    return x * x + y * y;
}

static inline bool is_better(enum knight_rule rule, struct knight_square a, struct knight_square b)
{
    if (rule == KNIGHT_LOWEST)
        return a.number < b.number;
    if (distance(rule, a) != distance(rule, b))
        return distance(rule, a) < distance(rule, b);
    if (distance(KNIGHT_EUCLIDEAN, a) != distance(KNIGHT_EUCLIDEAN, b))
        return distance(KNIGHT_EUCLIDEAN, a) < distance(KNIGHT_EUCLIDEAN, b);
    return a.number < b.number;
}

bool naive_step(struct naive *naive)
{
    struct knight_square best = {0};
    for (int i = 0; i < naive->move_count; i++) {
        int32_t x = naive->at.x + naive->moves[i][0];
        int32_t y = naive->at.y + naive->moves[i][1];
        struct knight_square square = {number_at(naive->variant.board, x, y), x, y};
        if (square.number != 0 && !is_visited(naive, square.number) &&
            (best.number == 0 || is_better(naive->variant.rule, square, best)))
            best = square;
    }
    if (best.number != 0)
        visit(naive, best);
    return best.number != 0;
}
