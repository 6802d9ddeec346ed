#include "core/tictactoe/tictactoe.h"

#include <string.h>

/* Each leads to higher cell numbers. */
static const struct direction {
    int right;
    int down;
} directions[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

#define DIRECTION_COUNT ((int)(sizeof directions / sizeof directions[0]))

/* The marks like the one at (x, y) that follow it, in steps of (right, down). */
static inline int count_alike(const struct tictactoe_game *game, int x, int y, int right, int down)
{
    int width = game->rules.width;
    int mark = game->marks[y * width + x];
    for (int count = 0;; count++) {
        x += right;
        y += down;
        if (x < 0 || x >= width || y < 0 || y >= game->rules.height ||
            game->marks[y * width + x] != mark)
            return count;
    }
}

/* An unbroken row of one player's marks, as indices into `marks`. */
struct run {
    int first;
    int step;
    int length;
};

static inline struct run run_through(const struct tictactoe_game *game, int x, int y,
                                     struct direction direction)
{
    int step = direction.down * game->rules.width + direction.right;
    int before = count_alike(game, x, y, -direction.right, -direction.down);
    int after = count_alike(game, x, y, direction.right, direction.down);
    return (struct run){y * game->rules.width + x - before * step, step, before + 1 + after};
}

static void add_to_line(struct tictactoe_game *game, int cell)
{
    int at = game->line_length++;
    for (; at > 0 && game->line[at - 1] > cell; at--)
        game->line[at] = game->line[at - 1];
    game->line[at] = (uint16_t)cell;
}

/* Ends the game if the mark at this index is part of a line. */
static void judge_last_move(struct tictactoe_game *game, int index)
{
    int x = index % game->rules.width;
    int y = index / game->rules.width;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        struct run run = run_through(game, x, y, directions[i]);
        if (run.length < game->rules.k)
            continue;
        game->winner = game->marks[index];
        for (int at = run.first; run.length-- > 0; at += run.step) {
            if (at != index)
                add_to_line(game, at + 1);
        }
    }
    if (game->winner)
        add_to_line(game, index + 1);
}

void tictactoe_start(struct tictactoe_game *game, struct tictactoe_rules rules)
{
    game->rules = rules;
    game->rounds = 0;
    game->ignored = 0;
    game->winner = 0;
    game->line_length = 0;
    memset(game->marks, 0, (size_t)tictactoe_cells(rules));
}

enum tictactoe_move_status tictactoe_play(struct tictactoe_game *game, int64_t cell)
{
    int cells = tictactoe_cells(game->rules);
    if (game->rounds + game->ignored == cells)
        return TICTACTOE_TOO_MANY_MOVES;
    if (cell < 1 || cell > cells)
        return TICTACTOE_OFF_BOARD;
    if (game->winner) {
        game->ignored++;
        return TICTACTOE_PLAYED;
    }
    if (game->marks[cell - 1])
        return TICTACTOE_TAKEN;
    game->marks[cell - 1] = (uint8_t)(game->rounds % 2 + 1);
    game->moves[game->rounds++] = (uint16_t)cell;
    if (game->rounds >= 2 * game->rules.k - 1) /* until then nobody has k marks */
        judge_last_move(game, (int)cell - 1);
    return TICTACTOE_PLAYED;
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
        if (run.length < k || run.first != index)
            continue;
        census->runs[player]++;
        for (int along = run.length - k; along < k; along++)
            census->breaks[index + along * run.step]++;
    }
}

/*
 * Marks with no line among them can be played in any order. So a won position is reachable exactly
 * when the winner moved last, and taking back one of the winner's marks leaves no line.
 */
enum tictactoe_position_status tictactoe_set_up(struct tictactoe_game *game,
                                                struct tictactoe_rules rules, const uint8_t *marks)
{
    int cells = tictactoe_cells(rules);
    tictactoe_start(game, rules);
    memcpy(game->marks, marks, (size_t)cells);
    struct census census = {0};
    for (int index = 0; index < cells; index++) {
        if (marks[index])
            count_mark(game, index, &census);
    }
    game->rounds = census.marks[1] + census.marks[2];
    if (census.marks[2] != game->rounds / 2)
        return TICTACTOE_OUT_OF_TURN;
    if (census.runs[1] && census.runs[2])
        return TICTACTOE_TWO_WINNERS;
    if (!census.runs[1] && !census.runs[2])
        return TICTACTOE_REACHABLE;
    game->winner = census.runs[1] ? 1 : 2;
    if (game->winner % 2 != game->rounds % 2)
        return TICTACTOE_PLAYED_ON;
    for (int index = 0; index < cells; index++) {
        if (census.breaks[index] == census.runs[game->winner]) {
            judge_last_move(game, index);
            return TICTACTOE_REACHABLE;
        }
    }
    return TICTACTOE_NO_LAST_MOVE;
}
