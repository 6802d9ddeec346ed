#include "core/knight/walker.h"

#include "core/knight/board.h"

/* The start is at the middle of a tile, far from the edges of the plane of cells. */
#define START_CELL (((UINT64_C(1) << 31) + TILE_SIDE / 2) * (CELL_ROW + 1))

#define NO_MOVE (-1)

#define ALWAYS_INLINE __attribute__((always_inline)) inline
#define NEVER_INLINE __attribute__((noinline))

_Static_assert(2 * KNIGHT_LONGEST_LEAP < TILE_SIDE, "every piece has an inner part of a tile");

void walker_init(struct walker *walker, const struct knight_variant *variant, size_t memory,
                 const struct context *context)
{
    order_init(&walker->order, variant);
    walker->spacing = knight_piece_spacing(&variant->piece);
    for (int i = 0; i < variant->piece.count; i++) {
        uint32_t cells = (uint32_t)(variant->piece.leaps[i].longer / walker->spacing);
        walker->reach = cells > walker->reach ? cells : walker->reach;
    }
    walker->inner_side = TILE_SIDE - 2 * walker->reach;

    struct knight_square start = knight_square_numbered(variant->board, variant->start);
    walker->at = walker->start = (struct move){start.x, start.y};
    walker->cell = START_CELL;
    visited_init(&walker->visited, memory, context);
    walker->tile = visited_add(&walker->visited, walker->cell);
}

bool walker_has_visited(const struct walker *walker, int32_t x, int32_t y)
{
    int32_t dx = x - walker->start.dx;
    int32_t dy = y - walker->start.dy;
    cell_id cell = START_CELL + cell_offset(dx / walker->spacing, dy / walker->spacing);
    return dx % walker->spacing == 0 && dy % walker->spacing == 0 &&
           visited_peek(&walker->visited, cell);
}

/* Whether every move from this spot stays within the tile. */
static inline bool is_inner(const struct walker *walker, uint32_t spot)
{
    return spot % TILE_SIDE - walker->reach < walker->inner_side &&
           spot / TILE_SIDE - walker->reach < walker->inner_side;
}

/*
 * The two searches for the first free move, which return NO_MOVE if there is none. Unrolled, each
 * candidate has a branch of its own, which the processor predicts well enough to beat looking at
 * every candidate without branches. Moves come in fours.
 */
static ALWAYS_INLINE int first_free_in_tile(const struct tile *tile, uint32_t spot,
                                            const struct move_list *list, int count)
{
#pragma GCC unroll 64
    for (int i = 0; i < KNIGHT_MAX_MOVES; i++) {
        if (i % 4 == 0 && i == count)
            break;
        if (!tile_has(tile, spot + list->spots[i]))
            return i;
    }
    return NO_MOVE;
}

static ALWAYS_INLINE int first_free(struct visited *visited, cell_id cell,
                                    const struct move_list *list, int count)
{
#pragma GCC unroll 64
    for (int i = 0; i < KNIGHT_MAX_MOVES; i++) {
        if (i % 4 == 0 && i == count)
            break;
        if (!visited_has(visited, cell + list->cells[i]))
            return i;
    }
    return NO_MOVE;
}

static ALWAYS_INLINE int best_by(enum metric metric, struct walker *walker, struct move at,
                                 cell_id cell, const struct move_list *list, int first)
{
    const struct order *order = &walker->order;
    int count = order->move_count;
    int best = first;
    struct move best_square = move_sum(at, list->squares[first]);
    int64_t least = distance_of(metric, best_square.dx, best_square.dy);
    if (!board_has(order->board, best_square.dx, best_square.dy)) {
        best = NO_MOVE;
        least = INT64_MAX;
    }
    for (int i = first + 1; i < count; i++) {
        struct move square = move_sum(at, list->squares[i]);
        int64_t distance = distance_of(metric, square.dx, square.dy);
        if (distance > least || !board_has(order->board, square.dx, square.dy) ||
            visited_has(&walker->visited, cell + list->cells[i]))
            continue;
        if (distance < least || order_prefers(order, square, best_square)) {
            best = i;
            best_square = square;
            least = distance;
        }
    }
    return best;
}

/* Where the list is not certain: the best of the first free move and all that follow it. */
static NEVER_INLINE int best_from(struct walker *walker, struct move at, cell_id cell,
                                  const struct move_list *list, int first)
{
    switch (walker->order.metric) {
    case METRIC_EUCLIDEAN:
        return best_by(METRIC_EUCLIDEAN, walker, at, cell, list, first);
    case METRIC_TAXICAB:
        return best_by(METRIC_TAXICAB, walker, at, cell, list, first);
    default:
        return best_by(METRIC_CHEBYSHEV, walker, at, cell, list, first);
    }
}

static inline struct knight_square square_at(const struct order *order, int64_t x, int64_t y)
{
    return (struct knight_square){board_number(order->board, x, y), (int32_t)x, (int32_t)y};
}

/*
 * The two lanes. Each takes steps until it reaches `end`, finds no move or leaves its own ground,
 * and returns where it stopped writing. They are kept apart so that each has its own registers.
 */

/* Where the list is certain and no move leaves the tile: nearly every step of a short leaper. */
static NEVER_INLINE struct knight_square *fast_lane(struct walker *restrict walker,
                                                    const struct move_list *list,
                                                    struct knight_square *restrict out,
                                                    const struct knight_square *end)
{
    const struct order *order = &walker->order;
    struct tile *tile = walker->tile;
    int64_t x = walker->at.dx;
    int64_t y = walker->at.dy;
    uint32_t spot = cell_spot(walker->cell);
    int count = order->move_count;
    do {
        int move = first_free_in_tile(tile, spot, list, count);
        if (move == NO_MOVE)
            break;
        spot += list->spots[move];
        tile_add(tile, spot);
        x += list->squares[move].dx;
        y += list->squares[move].dy;
        *out = square_at(order, x, y);
    } while (++out < end && is_inner(walker, spot) &&
             order_is_certain(order, (int32_t)x, (int32_t)y));
    walker->at = (struct move){(int32_t)x, (int32_t)y};
    walker->cell = cell_at_spot(walker->cell, spot);
    return out;
}

static NEVER_INLINE struct knight_square *careful_lane(struct walker *walker,
                                                       const struct move_list *list,
                                                       struct knight_square *restrict out,
                                                       const struct knight_square *end)
{
    const struct order *order = &walker->order;
    int32_t x = walker->at.dx;
    int32_t y = walker->at.dy;
    cell_id cell = walker->cell;
    int count = order->move_count;
    bool certain = order_is_certain(order, x, y);
    do {
        int move = !certain && is_inner(walker, cell_spot(cell))
                       ? first_free_in_tile(walker->tile, cell_spot(cell), list, count)
                       : first_free(&walker->visited, cell, list, count);
        if (!certain && move != NO_MOVE)
            move = best_from(walker, (struct move){x, y}, cell, list, move);
        if (move == NO_MOVE)
            break;
        walker->tile = visited_add(&walker->visited, cell + list->cells[move]);
        if (!walker->tile)
            break;
        cell += list->cells[move];
        x += list->squares[move].dx;
        y += list->squares[move].dy;
        *out = square_at(order, x, y);
        if (!certain)
            list = &order->lists[octant_of(x, y)];
        certain = order_is_certain(order, x, y);
    } while (++out < end && !(certain && is_inner(walker, cell_spot(cell))));
    walker->at = (struct move){x, y};
    walker->cell = cell;
    return out;
}

size_t walker_advance(struct walker *walker, struct knight_square *squares, size_t count)
{
    const struct order *order = &walker->order;
    struct knight_square *out = squares;
    const struct knight_square *end = squares + count;
    const struct knight_square *before;
    do {
        struct move at = walker->at;
        const struct move_list *list = &order->lists[octant_of(at.dx, at.dy)];
        bool easy =
            order_is_certain(order, at.dx, at.dy) && is_inner(walker, cell_spot(walker->cell));
        before = out;
        out = easy ? fast_lane(walker, list, out, end) : careful_lane(walker, list, out, end);
    } while (before < out && out < end && walker->visited.status == KNIGHT_OK);
    return (size_t)(out - squares);
}
