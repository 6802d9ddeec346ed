/*
 * Whether some game reaches a position. A player's runs depend on that player's marks alone, so
 * the question is asked of each player apart: can the marks be taken back, one by one, so that no
 * winning run ever stands on the board, except before the winner's last move is taken back?
 */
#include "core/tictactoe/run.h"

#include <string.h>

/* How many marks the search for an order of play may look at: about a millisecond's worth. */
#define MAX_STEPS 20000

enum removal {
    REMOVAL_NEEDLESS,  /* the mark is on no run longer than k */
    REMOVAL_SAFE,      /* its runs all fall into pieces shorter than k */
    REMOVAL_RISKY,     /* a piece is still longer than k */
    REMOVAL_FORBIDDEN, /* a piece has exactly k marks */
};

/* What taking back this mark does to the overlines, the runs longer than k, that it is on. */
static enum removal judge_removal(const struct tictactoe_game *game, int index)
{
    int k = game->rules.k;
    enum removal removal = REMOVAL_NEEDLESS;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        struct run run =
            run_through(game, index % game->rules.width, index / game->rules.width, directions[i]);
        if (run.length <= k)
            continue;
        int before = (index - run.first) / run.step;
        int after = run.length - 1 - before;
        if (before == k || after == k)
            return REMOVAL_FORBIDDEN;
        if (before > k || after > k)
            removal = REMOVAL_RISKY;
        else if (removal == REMOVAL_NEEDLESS)
            removal = REMOVAL_SAFE;
    }
    return removal;
}

struct search {
    struct tictactoe_game *game;
    int player;
    int steps_left;
};

static bool can_break_overlines(struct search *search, int start);

static bool can_break_without(struct search *search, int index)
{
    search->game->marks[index] = 0;
    bool found = can_break_overlines(search, index);
    search->game->marks[index] = (uint8_t)search->player;
    return found;
}

/*
 * Marks that make no run of k or more can be played in any order, so it is enough to break up the
 * overlines. A safe removal ends some of them and leaves the others as they are, so it never
 * spoils an order, and nothing else need be tried in its place. The scan goes round the board from
 * `start`, so that a series of safe removals looks at each mark about once.
 */
static bool can_break_overlines(struct search *search, int start)
{
    const struct tictactoe_game *game = search->game;
    int cells = tictactoe_cells(game->rules);
    bool has_overline = false;
    for (int i = 0; i < cells; i++) {
        int index = (start + i) % cells;
        if (game->marks[index] != search->player)
            continue;
        search->steps_left--;
        enum removal removal = judge_removal(game, index);
        if (removal == REMOVAL_SAFE)
            return can_break_without(search, index);
        has_overline |= removal != REMOVAL_NEEDLESS;
    }
    for (int index = 0; has_overline && index < cells && search->steps_left > 0; index++) {
        if (game->marks[index] != search->player)
            continue;
        search->steps_left--;
        if (judge_removal(game, index) == REMOVAL_RISKY && can_break_without(search, index))
            return true;
    }
    return !has_overline;
}

struct census {
    int marks[3];                        /* by player */
    int runs[3];                         /* the winning ones, by player */
    uint8_t breaks[TICTACTOE_MAX_CELLS]; /* the runs that would not win without this mark */
};

static void count_mark(const struct tictactoe_game *game, int index, struct census *census)
{
    int k = game->rules.k;
    int player = game->marks[index];
    census->marks[player]++;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        struct run run =
            run_through(game, index % game->rules.width, index / game->rules.width, directions[i]);
        if (!tictactoe_run_wins(game->rules, run.length) || run.first != index)
            continue;
        census->runs[player]++;
        for (int along = run.length - k; along < k; along++)
            census->breaks[index + along * run.step]++;
    }
}

static enum tictactoe_position_status no_order(const struct search *search)
{
    return search->steps_left > 0 ? TICTACTOE_NO_ORDER : TICTACTOE_UNDECIDED;
}

/* The winning move is on all the winning runs, and what it leaves behind must be reachable. */
static enum tictactoe_position_status find_last_move(struct search *search,
                                                     const struct census *census)
{
    struct tictactoe_game *game = search->game;
    enum tictactoe_position_status status = TICTACTOE_NO_LAST_MOVE;
    search->player = game->winner;
    for (int index = 0; index < tictactoe_cells(game->rules); index++) {
        if (census->breaks[index] != census->runs[game->winner])
            continue;
        if (!game->rules.exact ||
            (judge_removal(game, index) != REMOVAL_FORBIDDEN && can_break_without(search, index))) {
            tictactoe_judge_mark(game, index);
            return TICTACTOE_REACHABLE;
        }
        status = no_order(search);
    }
    return status;
}

enum tictactoe_position_status tictactoe_set_up(struct tictactoe_game *game,
                                                struct tictactoe_rules rules, const uint8_t *marks)
{
    int cells = tictactoe_cells(rules);
    tictactoe_start(game, rules);
    game->is_position = true;
    memcpy(game->marks, marks, (size_t)cells);
    struct census census = {0};
    for (int index = 0; index < cells; index++) {
        if (marks[index])
            count_mark(game, index, &census);
    }
    game->rounds = census.marks[1] + census.marks[2];
    if (census.marks[tictactoe_mover(rules, 2)] != game->rounds / 2)
        return TICTACTOE_OUT_OF_TURN;
    if (census.runs[1] && census.runs[2])
        return TICTACTOE_TWO_WINNERS;
    game->winner = census.runs[1] ? 1 : census.runs[2] ? 2 : 0;
    if (game->winner && game->winner != tictactoe_mover(rules, game->rounds))
        return TICTACTOE_PLAYED_ON;
    struct search search = {.game = game, .steps_left = MAX_STEPS};
    for (search.player = 1; rules.exact && search.player <= 2; search.player++) {
        if (search.player != game->winner && !can_break_overlines(&search, 0))
            return no_order(&search);
    }
    return game->winner ? find_last_move(&search, &census) : TICTACTOE_REACHABLE;
}
