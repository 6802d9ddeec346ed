#include "handlers/tictactoe/rules.h"

#define CLASSIC_SIZE 3

struct tictactoe_rules rules_of(struct rule_options given)
{
    int64_t size = given.size ? given.size : CLASSIC_SIZE;
    struct tictactoe_rules rules = {
        .width = (int)(given.width ? given.width : size),
        .height = (int)(given.height ? given.height : size),
        .k = (int)given.k,
        .exact = given.exact > 0,
        .o_first = given.first == FIRST_O,
    };
    if (!rules.k)
        rules.k = longer_side(rules) < CLASSIC_SIZE ? longer_side(rules) : CLASSIC_SIZE;
    return rules;
}

bool check_rules(struct tictactoe_rules rules, struct problem *problem)
{
    if (rules.k <= longer_side(rules))
        return true;
    problem_set(problem, PROBLEM_BAD_PARAMETER,
                "k is %d: on a board of width %d and height %d it must be from 1 to %d", rules.k,
                rules.width, rules.height, longer_side(rules));
    return problem_blame(problem, "k");
}

bool check_size(struct rule_options given, struct problem *problem)
{
    bool width_differs = given.width && given.width != given.size;
    if (!given.size || !(width_differs || (given.height && given.height != given.size)))
        return true;
    problem_set(problem, PROBLEM_BAD_PARAMETER,
                "size is %d, but %s is %d: give either size, or width and height", (int)given.size,
                width_differs ? "width" : "height",
                (int)(width_differs ? given.width : given.height));
    return problem_blame(problem, "size");
}

bool start_game(struct rule_options given, struct tictactoe_game *game, struct problem *problem)
{
    struct tictactoe_rules rules = rules_of(given);
    if (!check_rules(rules, problem))
        return false;
    tictactoe_start(game, rules);
    return true;
}
