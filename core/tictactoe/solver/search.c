/*
 * An attacker tries to complete a line within a number of moves. The defender succeeds by any
 * other ending. docs/solver.md shows why each pruning keeps the answer exact.
 */
#include "core/tictactoe/solver/search.h"

#include "core/tictactoe/solver/choices.h"
#include "core/tictactoe/solver/pairing.h"

#define NODES_BETWEEN_REPORTS 512
#define FEW_MARKS 6

static inline bool visit(struct search *search)
{
    if (search->status != TICTACTOE_ANALYSED)
        return false;
    if (++search->nodes > search->max_nodes)
        search->status = TICTACTOE_TOO_MANY_NODES;
    else if (search->nodes % NODES_BETWEEN_REPORTS == 0 &&
             !context_report(search->table.context, NODES_BETWEEN_REPORTS))
        search->status = TICTACTOE_INTERRUPTED;
    return true;
}

/* The cells that a mark on this one would turn into threats. */
static cell_set threats_after(const struct geometry *geometry, const struct side *side,
                              cell_set cell)
{
    cell_set threats = 0;
    for (int i = 0; i < side->count; i++) {
        cell_set missing = missing_from(geometry, side, i);
        threats |= missing & -(cell_set)((side->goals[i].need == 2) & ((missing & cell) != 0));
    }
    return threats & ~cell;
}

/* Whether one of these cells makes two threats at once. */
static bool has_fork(const struct geometry *geometry, const struct side *side, cell_set cells)
{
    for (cell_set rest = side->crossings & cells; rest; rest &= rest - 1) {
        if (several(threats_after(geometry, side, only(first_of(rest)))))
            return true;
    }
    return false;
}

/* The moves that lose neither to a threat nor to a fork. The other side has one threat at most. */
static cell_set safe_moves(const struct geometry *geometry, const struct side *mover,
                           const struct side *other)
{
    if (other->threats)
        return other->threats;
    cell_set safe = geometry->board & ~(mover->marks | other->marks);
    for (cell_set rest = other->crossings; rest; rest &= rest - 1) {
        cell_set cell = only(first_of(rest));
        cell_set threats = threats_after(geometry, other, cell);
        if (several(threats))
            safe &= several(threats & (threats - 1)) ? cell : cell | threats;
    }
    return safe | mover->forcing;
}

static bool attack(struct search *search, const struct side *attacker, const struct side *defender,
                   int moves);

/* Whether the attacker wins when the defender is to move. */
static bool defend(struct search *search, const struct side *attacker, const struct side *defender,
                   int moves)
{
    const struct geometry *geometry = search->geometry;
    if (!visit(search) || defender->threats || attacker->potential < FULL_WEIGHT)
        return false;
    if (several(attacker->threats))
        return true;
    struct choices choices;
    choose_defences(geometry, attacker, defender, safe_moves(geometry, defender, attacker),
                    &choices);
    while (choices.count > 0) {
        cell_set cell = next_choice(&choices);
        struct side next_attacker;
        struct side next_defender;
        side_advance(geometry, attacker, 0, cell, moves, &next_attacker);
        side_advance(geometry, defender, cell, 0, moves - 1, &next_defender);
        if (!attack(search, &next_attacker, &next_defender, moves))
            return false;
    }
    return true;
}

static bool try_attacks(struct search *search, const struct side *attacker,
                        const struct side *defender, int moves)
{
    const struct geometry *geometry = search->geometry;
    struct choices choices;
    choose_attacks(geometry, attacker, defender, safe_moves(geometry, attacker, defender),
                   &choices);
    while (choices.count > 0) {
        cell_set cell = next_choice(&choices);
        struct side next_attacker;
        struct side next_defender;
        side_advance(geometry, attacker, cell, 0, moves - 1, &next_attacker);
        side_advance(geometry, defender, 0, cell, moves - 1, &next_defender);
        if (defend(search, &next_attacker, &next_defender, moves - 1))
            return true;
    }
    return false;
}

static struct position key_of(const struct geometry *geometry, const struct side *attacker,
                              const struct side *defender, cell_set live)
{
    struct position key = {attacker->covered | live, defender->covered | live};
    if (geometry->has_flanks)
        key = (struct position){attacker->marks | live, defender->marks | live};
    if (size_of(attacker->marks | defender->marks) > FEW_MARKS)
        return key;
    struct position least = key;
    for (int symmetry = 1; symmetry < geometry->symmetry_count; symmetry++) {
        struct position image = geometry_image(geometry, symmetry, key);
        if (image.mover < least.mover ||
            (image.mover == least.mover && image.waiter < least.waiter))
            least = image;
    }
    return least;
}

/* Whether the attacker, who is to move, wins. */
static bool attack(struct search *search, const struct side *attacker, const struct side *defender,
                   int moves)
{
    const struct geometry *geometry = search->geometry;
    if (!visit(search) || attacker->potential < FULL_WEIGHT / 2)
        return false;
    if (attacker->threats)
        return true;
    if (several(defender->threats))
        return false;
    if (has_fork(geometry, attacker, defender->threats ? defender->threats : geometry->board))
        return true;
    if (moves <= 2)
        return false;

    cell_set live = attacker->wanted | defender->wanted;
    if (geometry->has_flanks)
        live = geometry->board & ~(attacker->marks | defender->marks);
    struct position key = key_of(geometry, attacker, defender, live);
    int most_moves = (size_of(live) + 1) / 2;
    if (moves > most_moves)
        moves = most_moves;
    struct bounds bounds = table_find(&search->table, key);
    if (moves <= bounds.too_few || moves >= bounds.enough)
        return moves >= bounds.enough;

    int64_t start = search->nodes;
    bool wins =
        !pairing_stops(geometry, attacker) && try_attacks(search, attacker, defender, moves);
    *(wins ? &bounds.enough : &bounds.too_few) = (uint8_t)moves;
    if (search->status == TICTACTOE_ANALYSED &&
        !table_store(&search->table, key, bounds, search->nodes - start + 1))
        search->status = TICTACTOE_INTERRUPTED;
    return wins;
}

void search_init(struct search *search, const struct geometry *geometry, int64_t max_nodes,
                 const struct context *context)
{
    search->geometry = geometry;
    search->nodes = 0;
    search->max_nodes = max_nodes;
    search->status = TICTACTOE_ANALYSED;
    table_init(&search->table, context);
}

enum tictactoe_analysis_status search_finish(struct search *search)
{
    table_finish(&search->table);
    return search->status;
}

static void side_init(struct side *side, const struct geometry *geometry, cell_set own,
                      cell_set other, int moves)
{
    side->marks = own;
    side->count = 0;
    for (int i = 0; i < geometry->line_count; i++) {
        cell_set line = geometry->lines[i];
        if (!(line & other) && !(geometry->flanks[i] & own))
            side->goals[side->count++] = (struct goal){(uint8_t)i, (uint8_t)size_of(line & ~own)};
    }
    side_advance(geometry, side, 0, 0, moves, side);
}

static int at_most(int moves, int limit)
{
    return moves < limit ? moves : limit;
}

bool search_mover_wins(struct search *search, struct position position, int moves)
{
    struct side attacker;
    struct side defender;
    moves = at_most(moves, (size_of(empty_cells(search->geometry, position)) + 1) / 2);
    side_init(&attacker, search->geometry, position.mover, position.waiter, moves);
    side_init(&defender, search->geometry, position.waiter, position.mover, moves - 1);
    return attack(search, &attacker, &defender, moves);
}

bool search_waiter_wins(struct search *search, struct position position, int moves)
{
    struct side attacker;
    struct side defender;
    moves = at_most(moves, size_of(empty_cells(search->geometry, position)) / 2);
    side_init(&attacker, search->geometry, position.waiter, position.mover, moves);
    side_init(&defender, search->geometry, position.mover, position.waiter, moves);
    return defend(search, &attacker, &defender, moves);
}
