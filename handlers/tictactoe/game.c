#include "handlers/tictactoe/game.h"

#include "handlers/tictactoe/board.h"
#include "handlers/tictactoe/moves.h"

#define CLASSIC_SIZE 3

#define SIZE_OPTION(member)                                                                        \
    {                                                                                              \
        .name = #member, .type = OPTION_INTEGER, .min = 1, .max = TICTACTOE_MAX_SIDE,              \
        .offset = offsetof(struct game_input, size.member)                                         \
    }

static const char *const players[] = {"x", "o", NULL};

const struct option_spec game_options[] = {
    {.name = "moves",
     .type = OPTION_VALUE,
     .offset = offsetof(struct game_input, moves),
     .takes_bare_body = true},
    {.name = "board", .type = OPTION_VALUE, .offset = offsetof(struct game_input, board)},
    SIZE_OPTION(width),
    SIZE_OPTION(height),
    SIZE_OPTION(k),
    SIZE_OPTION(size),
    {.name = "exact", .type = OPTION_BOOLEAN, .offset = offsetof(struct game_input, size.exact)},
    {.name = "first",
     .type = OPTION_CHOICE,
     .choices = players,
     .offset = offsetof(struct game_input, size.first)},
    {.name = "base",
     .type = OPTION_INTEGER,
     .max = 1,
     .offset = offsetof(struct game_input, notation.base)},
    {.name = "notation",
     .type = OPTION_CHOICE,
     .choices = notation_names,
     .offset = offsetof(struct game_input, notation.kind)},
    {0},
};

static int longer_side(struct tictactoe_rules rules)
{
    return rules.width > rules.height ? rules.width : rules.height;
}

struct tictactoe_rules rules_of(struct game_size size)
{
    struct tictactoe_rules rules = {
        .width = size.width  ? (int)size.width
                 : size.size ? (int)size.size
                             : CLASSIC_SIZE,
        .height = size.height ? (int)size.height
                  : size.size ? (int)size.size
                              : CLASSIC_SIZE,
        .k = (int)size.k,
        .exact = size.exact,
        .o_first = size.first == 1,
    };
    if (!rules.k)
        rules.k = longer_side(rules) < CLASSIC_SIZE ? longer_side(rules) : CLASSIC_SIZE;
    return rules;
}

bool check_rules(struct tictactoe_rules rules, struct problem *problem)
{
    return rules.k <= longer_side(rules) ||
           PROBLEM_FAIL(problem, PROBLEM_BAD_PARAMETER,
                        "k is %d: on a board of width %d and height %d it must be from 1 to %d",
                        rules.k, rules.width, rules.height, longer_side(rules));
}

bool start_game(struct game_size size, struct tictactoe_game *game, struct problem *problem)
{
    struct tictactoe_rules rules = rules_of(size);
    if (!check_rules(rules, problem))
        return false;
    tictactoe_start(game, rules);
    return true;
}

bool read_game(const struct game_input *input, struct arena *arena, struct tictactoe_game *game,
               struct problem *problem)
{
    if (value_given(input->board)) {
        if (value_given(input->moves))
            return PROBLEM_FAIL(problem, PROBLEM_BAD_PARAMETER,
                                "both moves and board are given: send one of them");
        return read_board(input->board, input->size, arena, game, problem);
    }
    if (!start_game(input->size, game, problem))
        return false;
    if (!value_given(input->moves) || play_moves(input->moves, arena, game, problem))
        return true;
    if (looks_like_board(input->moves, input->size))
        problem_append(problem, ". Send a position as board, as in {\"board\":\"..X/.OX/O.X\"}");
    return false;
}
