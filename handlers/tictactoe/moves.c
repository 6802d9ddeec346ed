#include "handlers/tictactoe/moves.h"

#include "handlers/read/body.h"
#include "handlers/read/json.h"
#include "handlers/read/options.h"
#include "handlers/tictactoe/rules.h"
#include "handlers/tictactoe/words.h"

#include <inttypes.h>
#include <stdio.h>

/* On a smaller board, "3,5 6,7" is more likely four cells that were typed unevenly. */
#define MOST_CELLS_WITHOUT_DOUBT 25

#define PAIRS_ADVICE "give notation=xy (column, then row) or notation=rowcol"

static int next_move_number(const struct move_reader *reader)
{
    return reader->game->rounds + reader->game->ignored + 1;
}

/* Begins a problem about the move that comes next. */
static void blame_move(const struct move_reader *reader, enum problem_code code, const char *move)
{
    problem_set(reader->problem, code, "move %d is %s", next_move_number(reader), move);
    reader->problem->move = next_move_number(reader);
}

/* Returns false. For a move that is off the board, the caller adds what is on it. */
static bool refuse_cell(const struct move_reader *reader, enum tictactoe_move_status status,
                        int64_t cell, const char *move)
{
    const struct tictactoe_game *game = reader->game;
    blame_move(reader, PROBLEM_ILLEGAL_MOVE, move);
    if (status == TICTACTOE_TOO_MANY_MOVES) {
        problem_append(reader->problem,
                       ", which is too many: a game has at most %d moves, one a cell",
                       tictactoe_cells(game->rules));
    } else if (status == TICTACTOE_TAKEN) {
        int round = 1;
        while (game->moves[round - 1] != cell)
            round++;
        problem_append(reader->problem, ", a cell that was already taken in round %d", round);
    } else {
        problem_append(reader->problem, ", which is off the %d by %d board", game->rules.width,
                       game->rules.height);
    }
    return false;
}

/* As the numbers of "1 h8 i9 2 j8" would be, they may be anything but moves. */
static bool refuse_mixture(const struct move_reader *reader, struct value move)
{
    blame_move(reader, PROBLEM_BAD_SYNTAX, value_quote(move).text);
    problem_append(reader->problem, ", but the moves before it are %s: keep to one notation",
                   reader->has_squares ? "squares, such as h8" : "numbers");
    return false;
}

static bool refuse_number(const struct move_reader *reader, enum tictactoe_move_status status,
                          int64_t cell, struct value move)
{
    int cells = tictactoe_cells(reader->game->rules);
    int base = (int)reader->notation.base;
    refuse_cell(reader, status, cell, value_quote(move).text);
    if (status == TICTACTOE_OFF_BOARD && cell == 0 && base == 1)
        problem_append(reader->problem, ": cells start at 1, not 0, and end at %d", cells);
    else if (status == TICTACTOE_OFF_BOARD)
        problem_append(reader->problem, ": cells run from %d to %d", base, cells - 1 + base);
    return false;
}

static inline int64_t cell_numbered(const struct move_reader *reader, int64_t number)
{
    return number < INT64_MAX ? number + (1 - reader->notation.base) : number;
}

/* The quick way for most moves. Where it fails nothing has changed, and play_word says why. */
static inline bool try_number(struct move_reader *reader, int64_t number)
{
    if (reader->has_squares || notation_has_pairs(reader->notation) ||
        tictactoe_play(reader->game, cell_numbered(reader, number)) != TICTACTOE_PLAYED)
        return false;
    reader->has_numbers = true;
    return true;
}

static bool play_number(struct move_reader *reader, int64_t number, struct value move)
{
    if (reader->has_squares)
        return refuse_mixture(reader, move);
    reader->has_numbers = true;
    int64_t cell = cell_numbered(reader, number);
    enum tictactoe_move_status status = tictactoe_play(reader->game, cell);
    return status == TICTACTOE_PLAYED || refuse_number(reader, status, cell, move);
}

/* The core's number for the cell, or 0 if it is off the board. */
static int64_t cell_at(struct tictactoe_rules rules, int64_t x, int64_t y)
{
    return x >= 0 && x < rules.width && y >= 0 && y < rules.height ? y * rules.width + x + 1 : 0;
}

bool play_point(struct move_reader *reader, int64_t x, int64_t y, struct text given)
{
    int64_t cell = cell_at(reader->game->rules, x, y);
    enum tictactoe_move_status status = tictactoe_play(reader->game, cell);
    return status == TICTACTOE_PLAYED || refuse_cell(reader, status, cell, text_quote(given).text);
}

/* The word is made of squares alone. */
static bool play_squares(struct move_reader *reader, struct text word)
{
    struct tictactoe_rules rules = reader->game->rules;
    if (reader->has_numbers)
        return refuse_mixture(reader, (struct value){.text = word});
    reader->has_squares = true;
    struct square square;
    for (struct text rest = word; take_square(&rest, &square); word = rest) {
        int x = square.column - 1;
        int y = rules.height - square.rank;
        if (play_point(reader, x, y, (struct text){word.data, word.length - rest.length}))
            continue;
        if (!cell_at(rules, x, y))
            problem_append(reader->problem, ": squares run from a1 to %c%d", 'a' + rules.width - 1,
                           rules.height);
        return false;
    }
    return true;
}

static bool play_pair(struct move_reader *reader, const int64_t pair[static 2], bool row_first)
{
    struct tictactoe_rules rules = reader->game->rules;
    int base = (int)reader->notation.base;
    int64_t x = pair[row_first];
    int64_t y = pair[!row_first];
    int64_t cell = x < 0 || y < 0 ? 0 : cell_at(rules, x - base, y - base);
    enum tictactoe_move_status status = tictactoe_play(reader->game, cell);
    if (status == TICTACTOE_PLAYED)
        return true;
    char move[sizeof "column -9223372036854775808, row -9223372036854775808"];
    bool written = snprintf(move, sizeof move, "column %" PRId64 ", row %" PRId64, x, y) > 0;
    refuse_cell(reader, status, cell, written ? move : "a pair");
    if (status == TICTACTOE_OFF_BOARD)
        problem_append(reader->problem, ": columns run from %d to %d, and rows from %d to %d%s",
                       base, rules.width - 1 + base, base, rules.height - 1 + base,
                       base == 1 && (x == 0 || y == 0) ? ". To count from 0, give base=0" : "");
    return false;
}

bool finish_moves(const struct move_reader *reader)
{
    if (!reader->has_half)
        return true;
    blame_move(reader, PROBLEM_BAD_SYNTAX, "half a pair");
    problem_append(reader->problem,
                   ": with notation=%s each move is two numbers, but %" PRId64 " stands alone",
                   notation_names[reader->notation.kind], reader->half);
    return false;
}

/*
 * The numbers of a pair are divided as those of the first pair are, and never by a bracket or a
 * line ending. Otherwise one lost number would shift all the later ones.
 */
static bool play_coordinate(struct move_reader *reader, int64_t number, unsigned gap_before)
{
    if (!reader->has_half) {
        reader->has_half = true;
        reader->half = number;
        return true;
    }
    unsigned gap = gap_before == GAP_SPACE ? GAP_SPACE : gap_before & ~(unsigned)GAP_SPACE;
    if (!reader->pair_gap)
        reader->pair_gap = gap;
    if (gap != reader->pair_gap || gap & (GAP_LINE_END | GAP_BRACKET))
        return finish_moves(reader);
    reader->has_half = false;
    return play_pair(reader, (int64_t[]){reader->half, number},
                     reader->notation.kind == NOTATION_ROWCOL);
}

static bool may_be_pair(struct value move)
{
    int64_t pair[2];
    if (move.json)
        return json_array_size(move.json) == 2;
    return word_pair(move.text, pair) || closing_bracket(move.text) ||
           (move.text.length > 1 && is_one_of(move.text.data[move.text.length - 1], ")]"));
}

static bool refuse_unreadable(const struct move_reader *reader, struct value move)
{
    bool is_misspelled = move.text.data || json_is_real(move.json);
    int base = (int)reader->notation.base;
    blame_move(reader, is_misspelled ? PROBLEM_BAD_SYNTAX : PROBLEM_BAD_PARAMETER,
               value_quote(move).text);
    if (notation_has_pairs(reader->notation))
        problem_append(reader->problem, ", which is not a pair of whole numbers, such as 3,1");
    else if (reader->has_squares || reader->notation.kind == NOTATION_A1)
        problem_append(reader->problem, ", which is not a square, such as h8");
    else
        problem_append(reader->problem,
                       ", which is not a whole number: moves are cells from %d to %d%s", base,
                       tictactoe_cells(reader->game->rules) - 1 + base,
                       may_be_pair(move) ? ". For pairs, " PAIRS_ADVICE : "");
    return false;
}

static bool read_number(struct value value, int64_t *number)
{
    struct problem unused;
    return value.json ? value_whole_number(value, "a move", number, &unused)
                      : word_whole_number(value.text, number);
}

/* A word or a JSON number: a cell, a coordinate, a pair such as 3-1, or squares. */
static bool play_word(struct move_reader *reader, struct value word, unsigned gap_before)
{
    bool has_pairs = notation_has_pairs(reader->notation);
    int64_t pair[2];
    if (read_number(word, &pair[0]))
        return has_pairs ? play_coordinate(reader, pair[0], gap_before)
                         : play_number(reader, pair[0], word);
    if (has_pairs && word_pair(word.text, pair))
        return finish_moves(reader) &&
               play_pair(reader, pair, reader->notation.kind == NOTATION_ROWCOL);
    if (count_squares(word.text) > 0)
        return finish_moves(reader) && play_squares(reader, word.text);
    return refuse_unreadable(reader, word);
}

/* Between pairs, brackets and quotes are part of the gap. `depth` counts the open brackets. */
static struct gap skip_gap_between_pairs(struct text *rest, int *depth)
{
    struct gap gap = skip_gap(rest);
    while (rest->length > 0 && is_one_of(rest->data[0], "[]{}()\"'")) {
        int step = closing_bracket(*rest) ? 1 : is_one_of(rest->data[0], "]})") ? -1 : 0;
        *depth += step;
        *rest = text_after(*rest, 1);
        struct gap more = skip_gap(rest);
        gap.separators += more.separators;
        gap.parts |= more.parts | (step ? GAP_BRACKET : 0);
    }
    return gap;
}

static struct text take_word_of_pair(struct text *rest)
{
    struct text word = {rest->data, 0};
    while (word.length < rest->length && !is_one_of(rest->data[word.length], ",;[]{}()\"'") &&
           !text_leading_space(text_after(*rest, word.length)))
        word.length++;
    *rest = text_after(*rest, word.length);
    return word;
}

/* The "2." of "1. h8 i9 2. j8". Before a number it could be a move, so there it is refused. */
static bool is_numbering(struct text word, struct text rest)
{
    int64_t number;
    if (!ends_in_dot(word) ||
        !text_whole_number((struct text){word.data, word.length - 1}, &number))
        return false;
    skip_gap(&rest);
    return count_squares(take_word(&rest)) > 0;
}

static bool play_next_word(struct move_reader *reader, struct text *rest, unsigned gap_before)
{
    size_t length = 0;
    int64_t number = 0;
    for (; length < rest->length && length < strlen("400") && is_digit(rest->data[length]);
         length++)
        number = number * 10 + rest->data[length] - '0';
    bool is_whole_word =
        length == rest->length || rest->data[length] == ',' || rest->data[length] == ' ';
    if (length > 0 && is_whole_word && try_number(reader, number)) {
        *rest = text_after(*rest, length);
        return true;
    }
    struct text word =
        notation_has_pairs(reader->notation) ? take_word_of_pair(rest) : unquoted(take_word(rest));
    return is_numbering(word, *rest) || play_word(reader, (struct value){.text = word}, gap_before);
}

static bool play_words(struct move_reader *reader, struct text list)
{
    bool has_pairs = notation_has_pairs(reader->notation);
    struct text rest = list;
    int depth = 0;
    for (int allowed = 0;; allowed = 1) {
        struct gap gap = has_pairs ? skip_gap_between_pairs(&rest, &depth) : skip_gap(&rest);
        if (rest.length == 0 && (allowed || !gap.separators))
            break;
        if (gap.separators > allowed) {
            blame_move(reader, PROBLEM_BAD_SYNTAX,
                       "missing: a comma or semicolon has no move before it");
            return false;
        }

        /* The parts of a game are the cells of a row, so a comma is taken to stand before each. */
        if (!play_next_word(reader, &rest, allowed ? gap.parts : gap.parts | GAP_COMMA))
            return false;
    }
    return depth == 0 ||
           PROBLEM_FAIL(reader->problem, PROBLEM_BAD_SYNTAX,
                        "the brackets of the moves %s do not match", text_quote(list).text);
}

static bool play_list(struct move_reader *reader, struct text list)
{
    char closing = closing_bracket(list);
    if (!closing || notation_has_pairs(reader->notation))
        return play_words(reader, list);
    if (list.data[list.length - 1] != closing)
        return PROBLEM_FAIL(reader->problem, PROBLEM_BAD_SYNTAX,
                            "the moves %s begin with %c, but do not end with %c",
                            text_quote(list).text, list.data[0], closing);
    return play_words(reader, inside(list));
}

bool play_part(struct move_reader *reader, struct text moves)
{
    bool is_one_digit = moves.length == 1 && is_digit(moves.data[0]); /* most cells of most files */
    return (is_one_digit && try_number(reader, moves.data[0] - '0')) ||
           play_list(reader, tidied(moves));
}

bool is_run_of_moves(struct text number, struct tictactoe_rules rules, struct notation notation)
{
    int64_t value;
    if (tictactoe_cells(rules) > 9 || notation_has_pairs(notation) ||
        !text_whole_number(number, &value))
        return false;
    /* 05 is the move 5, unless 0 is a move too. */
    return value > 9 || (notation.base == 0 && number.length > 1 && number.data[0] == '0' &&
                         is_digit(number.data[1]));
}

static bool play_digits(struct move_reader *reader, struct text number)
{
    for (size_t i = number.data[0] == '+'; i < number.length && is_digit(number.data[i]); i++) {
        if (!play_part(reader, (struct text){number.data + i, 1})) {
            problem_append(reader->problem, " (%s is read as one move a digit)",
                           text_quote(number).text);
            return false;
        }
    }
    return true;
}

struct coordinates {
    struct value x;
    struct value y;
    struct value row;
    struct value col;
    struct value column;
};

#define COORDINATE(member)                                                                         \
    {                                                                                              \
        .name = #member, .type = OPTION_VALUE, .offset = offsetof(struct coordinates, member)      \
    }

static bool play_object(struct move_reader *reader, json_t *object)
{
    static const struct option_spec members[] = {
        COORDINATE(x), COORDINATE(y), COORDINATE(row), COORDINATE(col), COORDINATE(column), {0},
    };
    struct coordinates given = {0};
    struct problem unused;
    int64_t pair[2];
    if (json_object_size(object) == 2 && options_read_object(object, members, &given, &unused)) {
        if (read_number(given.x, &pair[0]) && read_number(given.y, &pair[1]))
            return play_pair(reader, pair, false);
        if (read_number(given.row, &pair[0]) &&
            (read_number(given.col, &pair[1]) || read_number(given.column, &pair[1])))
            return play_pair(reader, pair, true);
    }
    blame_move(reader, PROBLEM_BAD_PARAMETER, "an object");
    problem_append(reader->problem,
                   ", which must have two whole numbers and no more: x and y, or row and col");
    return false;
}

static bool play_element(struct move_reader *reader, json_t *element)
{
    bool has_pairs = notation_has_pairs(reader->notation);

    struct value move = value_of_json(element);
    if (json_is_object(element))
        return finish_moves(reader) && play_object(reader, element);
    if (has_pairs && move.text.data)
        return play_list(reader, move.text);
    int64_t pair[2];
    if (has_pairs && json_array_size(element) == 2 &&
        read_number(value_of_json(json_array_get(element, 0)), &pair[0]) &&
        read_number(value_of_json(json_array_get(element, 1)), &pair[1]))
        return finish_moves(reader) &&
               play_pair(reader, pair, reader->notation.kind == NOTATION_ROWCOL);
    move.text = text_trim(move.text);
    return play_word(reader, move, GAP_COMMA);
}

static bool play_json(struct move_reader *reader, json_t *moves)
{
    if (json_is_array(moves)) {
        size_t count = json_array_size(moves);
        for (size_t i = 0; i < count; i++) {
            json_t *move = json_array_get(moves, i);
            if (!(json_is_integer(move) && try_number(reader, json_integer_value(move))) &&
                !play_element(reader, move))
                return false;
        }
        return true;
    }
    struct value move = {.json = moves};
    if (!json_is_number(moves) && json_object_size(moves) != 2)
        return PROBLEM_FAIL(reader->problem, PROBLEM_BAD_PARAMETER,
                            "moves is %s: it must be a list of cells, such as [3,5,6] or \"3,5,6\"",
                            value_quote(move).text);
    int64_t number;
    char digits[sizeof "-9223372036854775808"];
    if (read_number(move, &number) && number < INT64_MAX &&
        snprintf(digits, sizeof digits, "%" PRId64, number) > 0 &&
        is_run_of_moves(text_of(digits), reader->game->rules, reader->notation))
        return play_digits(reader, text_of(digits));
    return play_element(reader, moves);
}

/* Two lines of three moves or more, with nothing to join them, are a file of games. */
static bool holds_several_games(struct text rest, struct notation notation)
{
    int long_line = notation_has_pairs(notation) ? 6 : 3;
    int long_lines = 0;
    for (int words = 1; rest.length > 0 && long_lines < 2; words++) {
        if (ends_in_dot(take_word(&rest)))
            return false;
        long_lines += words == long_line;
        struct gap gap = skip_gap(&rest);
        if (gap.parts & GAP_LINE_END && !gap.separators)
            words = 0;
    }
    return long_lines == 2;
}

/* Whether the gaps group the numbers in twos, as in "8,7 9,10", and each could be a coordinate. */
static bool may_be_pairs(struct text rest, struct tictactoe_rules rules)
{
    bool is_bracketed = closing_bracket(rest) && rest.length > 1;
    if (is_bracketed)
        rest = inside(rest);
    unsigned inner = 0;
    size_t count = 0;
    for (skip_gap(&rest); rest.length > 0; count++) {
        int64_t number;
        if (!word_whole_number(take_word(&rest), &number) || number < 0 ||
            number > longer_side(rules))
            return false;
        unsigned gap = skip_gap(&rest).parts;
        if (count == 0)
            inner = gap;
        /* In brackets, commas throughout are a JSON array, however it is laid out. */
        bool is_like_inner = gap == inner || (is_bracketed && gap & inner & GAP_COMMA);
        if (rest.length > 0 && is_like_inner != (count % 2 == 0))
            return false;
    }
    return count >= 4 && count % 2 == 0 && !(inner & GAP_LINE_END);
}

static bool play_text(struct move_reader *reader, struct text text)
{
    struct tictactoe_rules rules = reader->game->rules;
    text = tidied(unquoted(tidied(text)));
    if (is_run_of_moves(text, rules, reader->notation))
        return play_digits(reader, text);
    if (text.length > 0 && !closing_bracket(text) && body_first_line(text).length < text.length &&
        holds_several_games(text, reader->notation))
        return PROBLEM_FAIL(reader->problem, PROBLEM_BAD_SYNTAX,
                            "the moves %s are several lines of several moves: put one game in "
                            "brackets, or send a file of games to /tictactoe/batch",
                            text_quote(text).text);
    if (tictactoe_cells(rules) > MOST_CELLS_WITHOUT_DOUBT &&
        reader->notation.kind == NOTATION_UNSTATED && may_be_pairs(text, rules)) {
        problem_set(reader->problem, PROBLEM_BAD_SYNTAX,
                    "the moves %s may be pairs or cells: for pairs, " PAIRS_ADVICE
                    ", and for cells, notation=cell",
                    text_quote(text).text);
        return problem_blame(reader->problem, "notation");
    }
    return play_list(reader, text);
}

static bool play_value(struct value moves, struct notation notation, struct tictactoe_game *game,
                       struct problem *problem)
{
    struct move_reader reader = {.game = game, .notation = notation, .problem = problem};
    return (moves.json ? play_json(&reader, moves.json) : play_text(&reader, moves.text)) &&
           finish_moves(&reader);
}

/* Text is tried as JSON only when it cannot be read as a list, which is much quicker. */
bool play_moves(struct value moves, struct notation notation, struct arena *arena,
                struct tictactoe_game *game, struct problem *problem)
{
    if (play_value(moves, notation, game, problem))
        return true;
    struct text text = text_trim(moves.text);
    json_t *json;
    struct problem not_json;
    if (problem->code != PROBLEM_BAD_SYNTAX || text.length == 0 ||
        !is_one_of(text.data[0], "[{\"") || read_json(text, arena, &json, &not_json) != JSON_READ)
        return false;
    problem->code = PROBLEM_NONE;
    tictactoe_start(game, game->rules);
    return play_value(value_of_json(json), notation, game, problem);
}
