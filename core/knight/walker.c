#include "core/knight/walker.h"

#include "core/knight/board.h"

#include <stdlib.h>

/* The start is at the middle of a tile, far from the edges of the plane of cells. */
#define START_CELL ((UINT32_C(1) << 31) + TILE_SIDE / 2)

#define NO_MOVE (-1)

static void sort_moves(struct walker *walker, const struct move *moves, struct move from,
                       struct move_list *list)
{
    int64_t numbers[KNIGHT_MAX_MOVES];
    for (int i = 0; i < walker->move_count; i++)
        numbers[i] = board_number(walker->board, from.dx + moves[i].dx, from.dy + moves[i].dy);
    for (int i = 0; i < walker->move_count; i++) {
        int rank = 0;
        for (int other = 0; other < walker->move_count; other++)
            rank += numbers[other] < numbers[i];
        struct move cells = {moves[i].dx / walker->spacing, moves[i].dy / walker->spacing};
        list->squares[rank] = moves[i];
        list->cells[rank] = cells;
        list->spots[rank] = (uint32_t)(cells.dy * (int32_t)TILE_SIDE + cells.dx);
    }
}

void walker_init(struct walker *walker, const struct knight_variant *variant, size_t memory,
                 const struct resources *resources)
{
    struct move moves[KNIGHT_MAX_MOVES];
    walker->board = variant->board;
    walker->rule = variant->rule;
    walker->move_count = piece_moves(&variant->piece, moves);
    walker->spacing = knight_piece_spacing(&variant->piece);
    for (int i = 0; i < variant->piece.count; i++) {
        struct knight_leap leap = variant->piece.leaps[i];
        if ((uint32_t)(leap.longer / walker->spacing) > walker->reach)
            walker->reach = (uint32_t)(leap.longer / walker->spacing);
        if (leap.shorter + leap.longer > walker->diagonal)
            walker->diagonal = leap.shorter + leap.longer;
    }

    /* Any place well clear of the borders gives the order for all such places. */
    const int32_t far = 4 * KNIGHT_LONGEST_LEAP;
    const struct move sides[SPIRAL_SIDES] = {{far, 0}, {0, far}, {-far, 0}, {0, -far}};
    if (walker->board == KNIGHT_QUADRANT)
        sort_moves(walker, moves, (struct move){far, far}, &walker->lists[0]);
    for (int side = 0; walker->board == KNIGHT_SPIRAL && side < SPIRAL_SIDES; side++)
        sort_moves(walker, moves, sides[side], &walker->lists[side]);

    struct knight_square start = knight_square_numbered(variant->board, variant->start);
    walker->at = walker->start = (struct place){start.x, start.y, {START_CELL, START_CELL}};
    visited_init(&walker->visited, memory, resources);
    walker->tile = visited_add(&walker->visited, walker->at.cell);
}

static inline struct cell cell_after(struct cell cell, struct move cells)
{
    return (struct cell){cell.column + (uint32_t)cells.dx, cell.row + (uint32_t)cells.dy};
}

bool walker_has_visited(const struct walker *walker, int32_t x, int32_t y)
{
    struct move squares = {x - walker->start.x, y - walker->start.y};
    struct move cells = {squares.dx / walker->spacing, squares.dy / walker->spacing};
    return squares.dx % walker->spacing == 0 && squares.dy % walker->spacing == 0 &&
           visited_peek(&walker->visited, cell_after(walker->start.cell, cells));
}

static inline int32_t smaller(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int64_t rank_of(const struct walker *walker, int64_t x, int64_t y)
{
    int64_t euclidean = x * x + y * y;
    switch (walker->rule) {
    case KNIGHT_LOWEST:
        return board_number(walker->board, (int32_t)x, (int32_t)y);
    case KNIGHT_EUCLIDEAN:
        return euclidean;
    case KNIGHT_TAXICAB:
        return (llabs(x) + llabs(y)) << 32 | llabs(llabs(x) - llabs(y));
    default:
        return llabs(x) > llabs(y) ? llabs(x) << 32 | llabs(y) : llabs(y) << 32 | llabs(x);
    }
}

static int choose_by_rank(struct walker *walker, const struct move_list *list)
{
    struct place at = walker->at;
    uint64_t open = 0;
    for (int i = walker->move_count - 1; i >= 0; i--)
        open = open * 2 + !visited_has(&walker->visited, cell_after(at.cell, list->cells[i]));
    int best = NO_MOVE;
    int64_t best_rank = INT64_MAX;
    for (; open != 0; open &= open - 1) {
        int i = __builtin_ctzll(open);
        int32_t x = at.x + list->squares[i].dx;
        int32_t y = at.y + list->squares[i].dy;
        if (!board_has(walker->board, x, y))
            continue;
        int64_t rank = rank_of(walker, x, y);
        if (rank == best_rank && board_number(walker->board, x, y) <
                                     board_number(walker->board, at.x + list->squares[best].dx,
                                                  at.y + list->squares[best].dy))
            best = i;
        best = rank < best_rank ? i : best;
        best_rank = rank < best_rank ? rank : best_rank;
    }
    return best;
}

static int choose_first(struct walker *walker, const struct move_list *list)
{
    for (int i = 0; i < walker->move_count; i++) {
        if (!visited_has(&walker->visited, cell_after(walker->at.cell, list->cells[i])))
            return i;
    }
    return NO_MOVE;
}

size_t walker_advance(struct walker *walker, struct knight_square *squares, size_t count)
{
    size_t taken = 0;
    while (taken < count) {
        struct place at = walker->at;
        const struct move_list *list = &walker->lists[0];
        int32_t clearance = smaller(at.x, at.y) - walker->diagonal;
        if (walker->board == KNIGHT_SPIRAL) {
            list += abs(at.x) > abs(at.y) ? (at.x > 0 ? 0 : 2) : (at.y > 0 ? 1 : 3);
            clearance = abs(abs(at.x) - abs(at.y)) - walker->diagonal - 1;
        }
        int move = walker->rule == KNIGHT_LOWEST && clearance >= 0 ? choose_first(walker, list)
                                                                   : choose_by_rank(walker, list);
        if (move == NO_MOVE)
            break;
        at = (struct place){at.x + list->squares[move].dx, at.y + list->squares[move].dy,
                            cell_after(at.cell, list->cells[move])};
        walker->tile = visited_add(&walker->visited, at.cell);
        if (!walker->tile)
            break;
        walker->at = at;
        squares[taken++] =
            (struct knight_square){board_number(walker->board, at.x, at.y), at.x, at.y};
    }
    return taken;
}
