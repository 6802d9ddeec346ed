/*
 * An attacker tries to complete a line within a number of moves. The defender succeeds by any
 * other ending. docs/tictactoe.md shows why each pruning keeps the answer exact.
 */
#include "core/tictactoe/solver/search.h"

#include "core/tictactoe/solver/choices.h"
#include "core/tictactoe/solver/pairing.h"

#define NODES_BETWEEN_POLLS 4096

static inline bool visit(struct search *search)
{
    if (++search->nodes > search->max_nodes && search->status == TICTACTOE_ANALYSED)
        search->status = TICTACTOE_TOO_MANY_NODES;
    if (search->nodes % NODES_BETWEEN_POLLS == 0 &&
        !context_report(search->table.context, NODES_BETWEEN_POLLS))
        search->status = TICTACTOE_INTERRUPTED;
    return search->status == TICTACTOE_ANALYSED;
}

static bool attack(struct search *search, const struct side *attacker, const struct side *defender,
                   int moves);

/* Whether the attacker wins when the defender is to move. */
static bool defend(struct search *search, const struct side *attacker, const struct side *defender,
                   int moves)
{
    if (!visit(search) || defender->threats || attacker->potential < FULL_WEIGHT)
        return false;
    if (several(attacker->threats))
        return true;
    struct choices choices;
    choose_defences(attacker, defender, &choices);
    while (choices.count > 0) {
        cell_set cell = next_choice(&choices);
        struct side next_attacker;
        struct side next_defender;
        side_advance(attacker, 0, cell, moves, &next_attacker);
        side_advance(defender, cell, 0, moves - 1, &next_defender);
        if (!attack(search, &next_attacker, &next_defender, moves))
            return false;
    }
    return true;
}

static bool try_attacks(struct search *search, const struct side *attacker,
                        const struct side *defender, int moves)
{
    struct choices choices;
    choose_attacks(attacker, defender, &choices);
    while (choices.count > 0) {
        cell_set cell = next_choice(&choices);
        struct side next_attacker;
        struct side next_defender;
        side_advance(attacker, cell, 0, moves - 1, &next_attacker);
        side_advance(defender, 0, cell, moves - 1, &next_defender);
        if (defend(search, &next_attacker, &next_defender, moves - 1))
            return true;
    }
    return false;
}

/* Whether the attacker, who is to move, wins. */
static bool attack(struct search *search, const struct side *attacker, const struct side *defender,
                   int moves)
{
    if (!visit(search) || attacker->potential < FULL_WEIGHT / 2)
        return false;
    if (attacker->threats)
        return true;
    if (several(defender->threats))
        return false;

    /* Cells on no goal are left out, so positions that differ only there share an entry. */
    cell_set live = attacker->wanted | defender->wanted;
    uint64_t key = (uint64_t)(attacker->covered | live) << CELL_BITS | defender->covered | live;
    int most_moves = (size_of(live) + 1) / 2;
    if (moves > most_moves)
        moves = most_moves;
    struct bounds bounds = table_find(&search->table, key);
    if (moves <= bounds.too_few || moves >= bounds.enough)
        return moves >= bounds.enough;

    bool wins = !pairing_stops(attacker) && try_attacks(search, attacker, defender, moves);
    *(wins ? &bounds.enough : &bounds.too_few) = moves;
    if (search->status == TICTACTOE_ANALYSED && !table_store(&search->table, key, bounds))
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

void search_finish(struct search *search)
{
    table_finish(&search->table);
}

static void side_init(struct side *side, const struct geometry *geometry, cell_set own,
                      cell_set other, int moves)
{
    side->count = 0;
    for (int i = 0; i < geometry->line_count; i++) {
        cell_set line = geometry->lines[i];
        if (!(line & other))
            side->goals[side->count++] =
                (line & ~own) | (goal)line << CELL_BITS | (goal)size_of(line & ~own) << NEED_SHIFT;
    }
    side_advance(side, 0, 0, moves, side);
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
