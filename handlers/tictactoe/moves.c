#include "handlers/tictactoe/moves.h"

#include "handlers/read/body.h"
#include "handlers/read/json.h"
#include "handlers/tictactoe/words.h"

#include <inttypes.h>
#include <stdio.h>

static int next_move_number(const struct tictactoe_game *game)
{
    return game->rounds + game->ignored + 1;
}

static bool refuse_move(const struct tictactoe_game *game, enum tictactoe_move_status status,
                        int64_t cell, struct value given, struct problem *problem)
{
    int cells = tictactoe_cells(game->rules);
    problem_set(problem, PROBLEM_ILLEGAL_MOVE, "move %d is %s", next_move_number(game),
                value_quote(given).text);
    if (status == TICTACTOE_TOO_MANY_MOVES) {
        problem_append(problem, ", which is too many: a game has at most %d moves, one a cell",
                       cells);
    } else if (status == TICTACTOE_TAKEN) {
        int round = 1;
        while (game->moves[round - 1] != cell)
            round++;
        problem_append(problem, ", a cell that was already taken in round %d", round);
    } else {
        problem_append(problem, ", which is off the %d by %d board: cells %s %d", game->rules.width,
                       game->rules.height,
                       cell == 0 ? "start at 1, not 0, and end at" : "run from 1 to", cells);
    }
    return false;
}

static inline bool play_cell(struct tictactoe_game *game, int64_t cell, struct value given,
                             struct problem *problem)
{
    enum tictactoe_move_status status = tictactoe_play(game, cell);
    return status == TICTACTOE_PLAYED || refuse_move(game, status, cell, given, problem);
}

static bool play_value(struct tictactoe_game *game, struct value move, struct problem *problem)
{
    int64_t cell;
    if (move.json ? value_whole_number(move, "a move", &cell, problem)
                  : word_whole_number(move.text, &cell))
        return play_cell(game, cell, move, problem);
    bool unreadable = move.text.data || json_is_real(move.json);
    return PROBLEM_FAIL(problem, unreadable ? PROBLEM_BAD_SYNTAX : PROBLEM_BAD_PARAMETER,
                        "move %d is %s, which is not a whole number: moves are cells from 1 to %d",
                        next_move_number(game), value_quote(move).text,
                        tictactoe_cells(game->rules));
}

static bool play_words(struct text rest, struct tictactoe_game *game, struct problem *problem)
{
    for (int allowed = 0;; allowed = 1) {
        struct gap gap = skip_gap(&rest);
        if (rest.length == 0 && (allowed || !gap.separators))
            return true;
        if (gap.separators > allowed)
            return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                                "move %d is missing: a comma or semicolon has no move before it",
                                next_move_number(game));
        if (!play_value(game, (struct value){.text = unquoted(take_word(&rest))}, problem))
            return false;
    }
}

/* Two lines of three moves or more, with nothing to join them, are a file of games. */
static bool holds_several_games(struct text rest)
{
    int long_lines = 0;
    for (int words = 1; rest.length > 0 && long_lines < 2; words++) {
        take_word(&rest);
        long_lines += words == 3;
        struct gap gap = skip_gap(&rest);
        if (gap.line_break && !gap.separators)
            words = 0;
    }
    return long_lines == 2;
}

static bool play_list(struct text list, struct tictactoe_game *game, struct problem *problem)
{
    char closing = closing_bracket(list);
    if (!closing)
        return play_words(list, game, problem);
    if (list.data[list.length - 1] != closing)
        return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                            "the moves %s begin with %c, but do not end with %c",
                            text_quote(list).text, list.data[0], closing);
    return play_words(inside(list), game, problem);
}

bool play_more_moves(struct text moves, struct tictactoe_game *game, struct problem *problem)
{
    if (moves.length == 1 && is_digit(moves.data[0])) /* most cells of most files */
        return play_cell(game, moves.data[0] - '0', (struct value){.text = moves}, problem);
    return play_list(tidied(moves), game, problem);
}

bool is_run_of_moves(int64_t number, struct tictactoe_rules rules)
{
    return number > 9 && tictactoe_cells(rules) <= 9;
}

static bool play_digits(struct text number, struct tictactoe_game *game, struct problem *problem)
{
    for (size_t i = number.data[0] == '+'; i < number.length && is_digit(number.data[i]); i++) {
        if (!play_more_moves((struct text){number.data + i, 1}, game, problem)) {
            problem_append(problem, " (%s is read as one move a digit)", text_quote(number).text);
            return false;
        }
    }
    return true;
}

static bool play_json(json_t *moves, struct tictactoe_game *game, struct problem *problem)
{
    if (json_is_array(moves)) {
        size_t count = json_array_size(moves);
        for (size_t i = 0; i < count; i++) {
            if (!play_value(game, value_of_json(json_array_get(moves, i)), problem))
                return false;
        }
        return true;
    }
    struct value move = {.json = moves};
    if (!json_is_number(moves))
        return PROBLEM_FAIL(problem, PROBLEM_BAD_PARAMETER,
                            "moves is %s: it must be a list of cells, such as [3,5,6] or \"3,5,6\"",
                            value_quote(move).text);
    int64_t number;
    char digits[sizeof "9223372036854775807"];
    if (value_whole_number(move, "moves", &number, problem) && number < INT64_MAX &&
        is_run_of_moves(number, game->rules) &&
        snprintf(digits, sizeof digits, "%" PRId64, number) > 0)
        return play_digits(text_of(digits), game, problem);
    return play_value(game, move, problem);
}

static bool play_text(struct text text, struct tictactoe_game *game, struct problem *problem)
{
    text = tidied(unquoted(tidied(text)));
    int64_t number;
    if (text_whole_number(text, &number) && is_run_of_moves(number, game->rules))
        return play_digits(text, game, problem);
    if (text.length > 0 && !closing_bracket(text) && body_first_line(text).length < text.length &&
        holds_several_games(text))
        return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                            "the moves %s are several lines of several moves: put one game in "
                            "brackets, or send a file of games to /tictactoe/batch",
                            text_quote(text).text);
    return play_list(text, game, problem);
}

/* Text is tried as JSON only when it cannot be read as a list, which is much quicker. */
bool play_moves(struct value moves, struct arena *arena, struct tictactoe_game *game,
                struct problem *problem)
{
    if (moves.json)
        return play_json(moves.json, game, problem);
    if (play_text(moves.text, game, problem))
        return true;
    struct text text = text_trim(moves.text);
    json_t *json;
    struct problem not_json;
    if (problem->code != PROBLEM_BAD_SYNTAX ||
        !(text_starts_with(text, "[") || text_starts_with(text, "\"")) ||
        read_json(text, arena, &json, &not_json) != JSON_READ)
        return false;
    problem->code = PROBLEM_NONE;
    tictactoe_start(game, game->rules);
    moves = value_of_json(json);
    return moves.json ? play_json(json, game, problem) : play_text(moves.text, game, problem);
}
