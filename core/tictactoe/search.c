/*
 * An attacker tries to complete a line within a number of moves. The defender succeeds by any
 * other ending. docs/tictactoe.md shows why each pruning keeps the answer exact.
 */
#include "core/tictactoe/search.h"

#define CELL_BITS TICTACTOE_MAX_ANALYSED_CELLS
#define ALL_CELLS (((cell_set)1 << CELL_BITS) - 1)
#define NEED_SHIFT (2 * CELL_BITS)
#define NODES_BETWEEN_POLLS 4096

/* The weight of a finished line. Each missing cell halves it. */
#define FULL_WEIGHT ((uint32_t)1 << 20)

/*
 * A line that a player may still complete. From the low bits up: its empty cells, all its cells,
 * and the number of empty ones.
 */
typedef uint64_t goal;

static inline cell_set missing_from(goal line)
{
    return (cell_set)line & ALL_CELLS;
}

static inline int need_of(goal line)
{
    return (int)(line >> NEED_SHIFT);
}

/* All that matters about one player's marks. */
struct side {
    int count;
    cell_set wanted;    /* the empty cells of the goals */
    cell_set covered;   /* all the cells of the goals */
    cell_set threats;   /* the cells that win at once */
    uint32_t potential; /* the sum of the goals' weights */
    goal goals[MAX_LINES];
};

/* The side once it has `taken` a cell or `lost` one, without what it cannot finish in `moves`. */
static inline void advance(const struct side *from, cell_set taken, cell_set lost, int moves,
                           struct side *to)
{
    int count = 0;
    goal all = 0;
    goal threats = 0;
    uint32_t potential = 0;
    /* Masks in place of branches, which no processor could predict here. */
    for (int i = 0; i < from->count; i++) {
        goal line = from->goals[i];
        line -= (taken | (goal)1 << NEED_SHIFT) & -(goal)((line & taken) != 0);
        int need = need_of(line);
        int keep = ((line & lost) == 0) & (need <= moves);
        to->goals[count] = line;
        count += keep;
        line &= -(goal)keep;
        all |= line;
        threats |= line & -(goal)(need == 1);
        potential += FULL_WEIGHT >> need & -(uint32_t)keep;
    }
    to->count = count;
    to->wanted = missing_from(all);
    to->covered = missing_from(all >> CELL_BITS);
    to->threats = missing_from(threats);
    to->potential = potential;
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
    advance(side, 0, 0, moves, side);
}

static inline bool several(cell_set cells)
{
    return (cells & (cells - 1)) != 0;
}

/* The moves worth trying, each as its weight above its index. */
struct choices {
    int count;
    uint32_t moves[CELL_BITS];
};

static inline void weigh(const struct side *side, uint32_t full_weight, uint32_t *weights,
                         cell_set *companions)
{
    for (int i = 0; i < side->count; i++) {
        cell_set missing = missing_from(side->goals[i]);
        uint32_t weight = full_weight >> need_of(side->goals[i]);
        for (cell_set rest = missing; rest; rest &= rest - 1) {
            weights[first_of(rest)] += weight;
            companions[first_of(rest)] &= missing;
        }
    }
}

/* A cell is left out when another lies on every goal that it does: that one is no worse. */
static void choose(const struct side *attacker, const struct side *defender, cell_set forced,
                   struct choices *choices)
{
    if (forced) {
        choices->count = 1;
        choices->moves[0] = (uint32_t)first_of(forced);
        return;
    }
    uint32_t weights[CELL_BITS] = {0};
    cell_set companions[CELL_BITS];
    for (int i = 0; i < CELL_BITS; i++)
        companions[i] = ALL_CELLS;
    weigh(attacker, FULL_WEIGHT, weights, companions);
    weigh(defender, FULL_WEIGHT / 4, weights, companions);
    cell_set kept = attacker->wanted | defender->wanted;
    choices->count = 0;
    for (cell_set rest = kept; rest; rest &= rest - 1) {
        int index = first_of(rest);
        if (several(companions[index] & kept))
            kept &= ~only(index);
        else
            choices->moves[choices->count++] = weights[index] << 5 | (uint32_t)index;
    }
}

/* Removes the heaviest move. Most nodes need only the first, so the rest are never sorted. */
static inline cell_set next_choice(struct choices *choices)
{
    uint32_t best = choices->moves[--choices->count];
    for (int i = 0; i < choices->count; i++) {
        uint32_t other = choices->moves[i];
        choices->moves[i] = other < best ? other : best;
        best = other < best ? best : other;
    }
    return only((int)(best & 31));
}

static inline bool visit(struct search *search)
{
    if (++search->nodes > search->max_nodes && search->status == TICTACTOE_ANALYSED)
        search->status = TICTACTOE_TOO_MANY_NODES;
    if (search->nodes % NODES_BETWEEN_POLLS == 0 && resources_cancelled(search->table.resources))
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
    choose(attacker, defender, attacker->threats, &choices);
    while (choices.count > 0) {
        cell_set cell = next_choice(&choices);
        struct side next_attacker;
        struct side next_defender;
        advance(attacker, 0, cell, moves, &next_attacker);
        advance(defender, cell, 0, moves - 1, &next_defender);
        if (!attack(search, &next_attacker, &next_defender, moves))
            return false;
    }
    return true;
}

static bool try_attacks(struct search *search, const struct side *attacker,
                        const struct side *defender, int moves)
{
    struct choices choices;
    choose(attacker, defender, defender->threats, &choices);
    while (choices.count > 0) {
        cell_set cell = next_choice(&choices);
        struct side next_attacker;
        struct side next_defender;
        advance(attacker, cell, 0, moves - 1, &next_attacker);
        advance(defender, 0, cell, moves - 1, &next_defender);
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

    bool wins = try_attacks(search, attacker, defender, moves);
    *(wins ? &bounds.enough : &bounds.too_few) = moves;
    if (search->status == TICTACTOE_ANALYSED && !table_store(&search->table, key, bounds))
        search->status = TICTACTOE_INTERRUPTED;
    return wins;
}

void search_init(struct search *search, const struct geometry *geometry, int64_t max_nodes,
                 const struct resources *resources)
{
    search->geometry = geometry;
    search->nodes = 0;
    search->max_nodes = max_nodes;
    search->status = TICTACTOE_ANALYSED;
    table_init(&search->table, resources);
}

void search_finish(struct search *search)
{
    table_finish(&search->table);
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
