/* The rules of a game as a request gives them, with their defaults and checks. */
#pragma once

#include "core/tictactoe/tictactoe.h"
#include "handlers/problem.h"

enum first_player {
    FIRST_X,
    FIRST_O,
};

/* 0 stands for an option that was not given. */
struct rule_options {
    int64_t width;
    int64_t height;
    int64_t size; /* of each side that is not given */
    int64_t k;
    int exact; /* 1 for true, -1 for false */
    int first; /* an enum first_player */
};

/* The rules with their defaults filled in. k is not checked. */
struct tictactoe_rules rules_of(struct rule_options given);

/* Whether k fits the board. */
bool check_rules(struct tictactoe_rules rules, struct problem *problem);

/* Whether `size` agrees with a width or height beside it. */
bool check_size(struct rule_options given, struct problem *problem);

/* The empty board, if k fits it. */
bool start_game(struct rule_options given, struct tictactoe_game *game, struct problem *problem);

static inline int longer_side(struct tictactoe_rules rules)
{
    return rules.width > rules.height ? rules.width : rules.height;
}
