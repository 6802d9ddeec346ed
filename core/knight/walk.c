/* The iterator: it runs the walker a batch at a time, and checks the limits between batches. */
#include "core/knight/walk.h"

#include "core/knight/walker.h"

#include <stdlib.h>

#define BATCH_STEPS 256

/* Opening a tile, and packing another, takes about as long as this many candidates. */
#define WORK_PER_TILE 4096

struct knight_walk {
    struct walker walker;
    int64_t length;
    int64_t work_budget;
    enum knight_status status;
    struct knight_square batch[BATCH_STEPS];
};

struct knight_walk *knight_walk_create(const struct knight_variant *variant,
                                       struct knight_budget budget, const struct context *context)
{
    struct knight_walk *walk = context_allocate_zeroed(context, sizeof *walk);
    if (!walk)
        return NULL;
    walker_init(&walk->walker, variant, budget.memory, context);
    walk->work_budget = budget.work;
    walk->status = walk->walker.visited.status;
    return walk;
}

void knight_walk_destroy(struct knight_walk *walk)
{
    if (!walk)
        return;
    visited_finish(&walk->walker.visited);
    context_release(walk->walker.visited.context, walk);
}

static enum knight_status check_limits(const struct knight_walk *walk)
{
    const struct walker *walker = &walk->walker;
    int64_t work =
        walk->length * walker->order.move_count + walker->visited.tiles_opened * WORK_PER_TILE;
    if (work > walk->work_budget)
        return KNIGHT_OVER_WORK;
    return context_report(walker->visited.context, 0) ? KNIGHT_OK : KNIGHT_CANCELLED;
}

/* Fills the batch, and returns how many of its steps stand. */
static size_t take_steps(struct knight_walk *walk, size_t wanted)
{
    if (walk->length == 0) {
        walk->batch[0] = knight_walk_square(walk);
        return 1;
    }
    size_t count = walker_advance(&walk->walker, walk->batch, wanted);
    walk->status = walk->walker.visited.status;
    /* One batch cannot go from below half of the highest number to beyond it. */
    if (count == 0 || walk->batch[0].number < KNIGHT_MAX_SQUARE / 2)
        return count;
    for (size_t i = 0; i < count; i++) {
        if (walk->batch[i].number > KNIGHT_MAX_SQUARE) {
            walk->status = KNIGHT_PAST_MAX_SQUARE;
            return i;
        }
    }
    return count;
}

bool knight_walk_next(struct knight_walk *walk, int64_t last, struct knight_steps *steps)
{
    int64_t wanted = last - walk->length;
    if (wanted > 0 && walk->status == KNIGHT_OK)
        walk->status = check_limits(walk);
    if (wanted <= 0 || walk->status != KNIGHT_OK)
        return false;
    size_t count = take_steps(walk, wanted < BATCH_STEPS ? (size_t)wanted : BATCH_STEPS);
    *steps = (struct knight_steps){walk->batch, count, walk->length + 1};
    walk->length += (int64_t)count;
    context_report(walk->walker.visited.context, (int64_t)count);
    return count > 0;
}

void knight_walk_skip(struct knight_walk *walk, int64_t last)
{
    struct knight_steps steps;
    while (knight_walk_next(walk, last, &steps))
        continue;
}

enum knight_status knight_walk_status(const struct knight_walk *walk)
{
    return walk->status;
}

int64_t knight_walk_length(const struct knight_walk *walk)
{
    return walk->length;
}

enum knight_board walk_board(const struct knight_walk *walk)
{
    return walk->walker.order.board;
}

struct knight_square knight_walk_square(const struct knight_walk *walk)
{
    return knight_square_at(walk->walker.order.board, walk->walker.at.dx, walk->walker.at.dy);
}

bool knight_walk_has_visited(const struct knight_walk *walk, struct knight_square square)
{
    return walker_has_visited(&walk->walker, square.x, square.y);
}

static int compare_numbers(const void *a, const void *b)
{
    int64_t first = ((const struct knight_square *)a)->number;
    int64_t second = ((const struct knight_square *)b)->number;
    return (first > second) - (first < second);
}

size_t knight_walk_neighbours(const struct knight_walk *walk,
                              struct knight_square squares[static KNIGHT_MAX_MOVES])
{
    const struct walker *walker = &walk->walker;
    size_t count = 0;
    for (int i = 0; i < walker->order.move_count; i++) {
        struct move move = walker->order.lists[0].squares[i];
        struct knight_square square =
            knight_square_at(walker->order.board, walker->at.dx + move.dx, walker->at.dy + move.dy);
        if (square.number != 0)
            squares[count++] = square;
    }
    qsort(squares, count, sizeof squares[0], compare_numbers);
    return count;
}

bool knight_walk_is_trapped(const struct knight_walk *walk)
{
    struct knight_square neighbours[KNIGHT_MAX_MOVES];
    size_t count = knight_walk_neighbours(walk, neighbours);
    for (size_t i = 0; i < count; i++) {
        if (!knight_walk_has_visited(walk, neighbours[i]))
            return false;
    }
    return true;
}
