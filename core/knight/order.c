#include "core/knight/order.h"

#include "core/knight/board.h"
#include "core/knight/cell.h"

static enum metric metric_of(enum knight_board board, enum knight_rule rule)
{
    if (rule == KNIGHT_EUCLIDEAN)
        return METRIC_EUCLIDEAN;
    if (rule == KNIGHT_TAXICAB || (rule == KNIGHT_LOWEST && board == KNIGHT_QUADRANT))
        return METRIC_TAXICAB;
    return METRIC_CHEBYSHEV;
}

static int64_t difference(enum metric metric, struct move first, struct move second)
{
    return distance_of(metric, first.dx, first.dy) - distance_of(metric, second.dx, second.dy);
}

bool order_prefers(const struct order *order, struct move first, struct move second)
{
    int64_t farther = difference(order->metric, first, second);
    if (farther == 0 && order->rule != KNIGHT_LOWEST)
        farther = difference(METRIC_EUCLIDEAN, first, second);
    if (farther != 0)
        return farther < 0;
    return board_number(order->board, first.dx, first.dy) <
           board_number(order->board, second.dx, second.dy);
}

/* By insertion, as seen from this place. */
static void sort_moves(const struct order *order, struct move from, struct move *moves)
{
    for (int sorted = 1; sorted < order->move_count; sorted++) {
        struct move move = moves[sorted];
        int at = sorted;
        for (; at > 0 && order_prefers(order, move_sum(from, move), move_sum(from, moves[at - 1]));
             at--)
            moves[at] = moves[at - 1];
        moves[at] = move;
    }
}

/* A place halfway round the octant, and far clear of its borders. */
static struct move middle_of(int octant)
{
    int32_t x = octant & 4 ? 5000 : 12000;
    int32_t y = octant & 4 ? 12000 : 5000;
    return (struct move){octant & 1 ? -x : x, octant & 2 ? -y : y};
}

static void set_margins(struct order *order, const struct knight_piece *piece)
{
    for (int i = 0; i < piece->count; i++) {
        struct knight_leap leap = piece->leaps[i];
        if (leap.longer >= order->axis_margin)
            order->axis_margin = leap.longer + 1;
        if (leap.shorter + leap.longer >= order->diagonal_margin)
            order->diagonal_margin = leap.shorter + leap.longer + 1;
    }
    /* The spiral's numbers run straight across the axes, and the quadrant's across its diagonal. */
    if (order->rule == KNIGHT_LOWEST && order->board == KNIGHT_SPIRAL)
        order->axis_margin = 0;
    if (order->rule == KNIGHT_LOWEST && order->board == KNIGHT_QUADRANT)
        order->diagonal_margin = 0;
    if (order->rule == KNIGHT_EUCLIDEAN)
        order->diagonal_margin = INT32_MAX;
}

void order_init(struct order *order, const struct knight_variant *variant)
{
    struct move moves[KNIGHT_MAX_MOVES];
    int spacing = knight_piece_spacing(&variant->piece);
    order->board = variant->board;
    order->rule = variant->rule;
    order->metric = metric_of(variant->board, variant->rule);
    order->move_count = piece_moves(&variant->piece, moves);
    set_margins(order, &variant->piece);
    for (int octant = 0; octant < OCTANTS; octant++) {
        struct move middle = middle_of(octant);
        if (!board_has(order->board, middle.dx, middle.dy))
            continue;
        sort_moves(order, middle, moves);
        struct move_list *list = &order->lists[octant];
        for (int i = 0; i < order->move_count; i++) {
            int32_t columns = moves[i].dx / spacing;
            int32_t rows = moves[i].dy / spacing;
            list->squares[i] = moves[i];
            list->cells[i] = cell_offset(columns, rows);
            list->spots[i] = (uint32_t)(rows * (int32_t)TILE_SIDE + columns);
        }
    }
}
