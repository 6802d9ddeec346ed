#include "handlers/tictactoe/batch.h"

#include "handlers/exchange.h"
#include "handlers/read/body.h"
#include "handlers/read/json.h"
#include "handlers/tictactoe/board.h"
#include "handlers/tictactoe/moves.h"
#include "handlers/tictactoe/results.h"
#include "handlers/tictactoe/row_game.h"
#include "handlers/tictactoe/words.h"

#define MAX_GAMES 50000
#define MAX_CELLS 1000000

struct batch_input {
    struct value games;
    struct game_input game; /* the size of every game, or a file of one line: {"moves":[...]} */
    struct sheet_options sheet;
    int format;
};

static const char *const formats[] = {[RESULTS_JSON] = "json", [RESULTS_CSV] = "csv", NULL};

/* `games` stands first, so that it is the one to take a bare body. */
static const struct option_spec options[] = {
    {.name = "games",
     .type = OPTION_VALUE,
     .offset = offsetof(struct batch_input, games),
     .takes_bare_body = true},
    {.type = OPTION_GROUP, .group = game_options, .offset = offsetof(struct batch_input, game)},
    {.name = "skip_rows",
     .type = OPTION_INTEGER,
     .max = BODY_LIMIT,
     .offset = offsetof(struct batch_input, sheet.skip_rows)},
    {.name = "skip_columns",
     .type = OPTION_INTEGER,
     .max = ROW_MAX_CELLS,
     .offset = offsetof(struct batch_input, sheet.skip_columns)},
    {.name = "format",
     .type = OPTION_CHOICE,
     .choices = formats,
     .offset = offsetof(struct batch_input, format)},
    {0},
};

#define LABEL_PARTS 4

/* A game given as an object or a form. */
struct labelled_game {
    struct game_input game;
    struct value label[LABEL_PARTS];
};

static const struct option_spec labelled_game_options[] = {
    {.type = OPTION_GROUP, .group = game_options, .offset = offsetof(struct labelled_game, game)},
    {.name = "index", .type = OPTION_VALUE, .offset = offsetof(struct labelled_game, label[0])},
    {.name = "id", .type = OPTION_VALUE, .offset = offsetof(struct labelled_game, label[1])},
    {.name = "name", .type = OPTION_VALUE, .offset = offsetof(struct labelled_game, label[2])},
    {.name = "label", .type = OPTION_VALUE, .offset = offsetof(struct labelled_game, label[3])},
    {0},
};

struct batch {
    const struct request *request;
    struct response *response;
    struct game_size size;
    struct results results;
    int games;
    int cells;

    /* The current game's: */
    struct arena scratch;
    struct buffer label;
    struct tictactoe_game game;
    struct problem problem;
};

static void begin_game(struct batch *batch)
{
    arena_clear(&batch->scratch);
    batch->label.length = 0;
    tictactoe_start(&batch->game, rules_of(batch->size));
}

/* Writes the game's result, and returns whether the batch may go on. */
static bool end_game(struct batch *batch, bool judged, const char *place, size_t row)
{
    struct problem *problem = &batch->response->problem;
    /* A k too large for the batch's board is the request's fault, unless games bring a size. */
    if (judged && !check_rules(batch->game.rules, problem))
        return false;
    batch->games++;
    batch->cells += tictactoe_cells(batch->game.rules);
    if (batch->games > MAX_GAMES || batch->cells > MAX_CELLS)
        return PROBLEM_FAIL(problem, PROBLEM_OVER_LIMIT,
                            "at %s %zu the batch is over the limit of %d %s: send it in parts",
                            place, row, batch->games > MAX_GAMES ? MAX_GAMES : MAX_CELLS,
                            batch->games > MAX_GAMES ? "games" : "cells in all (games x cells)");
    if (!context_report(batch->request->context, 1) || batch->response->body.failed)
        return problem_interrupted(problem);

    struct problem placed;
    if (!judged)
        problem_set(&placed, batch->problem.code, "%s %zu: %s", place, row, batch->problem.detail);
    results_add(&batch->results, (struct result){
                                     .row = row,
                                     .label = {batch->label.data, batch->label.length},
                                     .game = judged ? &batch->game : NULL,
                                     .problem = judged ? NULL : &placed,
                                 });
    return true;
}

static bool add_label_part(struct batch *batch, struct value part)
{
    if (part.json && !json_is_number(part.json))
        return PROBLEM_FAIL(&batch->problem, PROBLEM_BAD_PARAMETER,
                            "its index, id, name or label is %s: it must be a string or a number",
                            value_quote(part).text);
    struct quotation number;
    if (part.json)
        number = value_quote(part);
    struct text text = part.json ? text_of(number.text) : text_trim(part.text);
    if (text.length > 0 && batch->label.length > 0)
        buffer_append_char(&batch->label, ' ');
    buffer_append(&batch->label, text.data, text.length);
    return true;
}

/* From a JSON object, or the text of an object or a form. */
static bool judge_labelled_game(struct batch *batch, struct value given)
{
    struct labelled_game input = {.game.size = batch->size};
    if (given.json
            ? !options_read_object(given.json, labelled_game_options, &input, &batch->problem)
            : !options_read_text(given.text, &batch->scratch, labelled_game_options, &input,
                                 &batch->problem))
        return false;
    for (int i = 0; i < LABEL_PARTS; i++) {
        if (!add_label_part(batch, input.label[i]))
            return false;
    }
    return read_game(&input.game, &batch->scratch, &batch->game, &batch->problem);
}

static bool judge_element(struct batch *batch, json_t *element)
{
    struct value game = value_of_json(element);
    if (json_is_object(element))
        return judge_labelled_game(batch, game);
    if (!value_given(game) || json_is_boolean(element))
        return PROBLEM_FAIL(&batch->problem, PROBLEM_BAD_PARAMETER,
                            "it is %s: a game is a list of moves, or an object with moves or board",
                            value_quote(game).text);
    if (looks_like_board(game, batch->size))
        return read_board(game, batch->size, &batch->scratch, &batch->game, &batch->problem);
    return play_moves(game, &batch->scratch, &batch->game, &batch->problem);
}

/* Whether it is one game: numbers alone, unless they are all quoted and one is a run of moves. */
static bool is_flat(json_t *array, struct tictactoe_rules rules)
{
    bool has_bare = false;
    bool has_quoted = false;
    bool has_run = false;
    for (size_t i = 0; i < json_array_size(array); i++) {
        struct value element = value_of_json(json_array_get(array, i));
        int64_t number = 0;
        if (json_is_array(element.json) || json_is_object(element.json) ||
            (element.text.data && !text_whole_number(element.text, &number)))
            return false;
        has_bare |= json_is_number(element.json);
        has_quoted |= element.text.data != NULL;
        has_run |= is_run_of_moves(number, rules);
    }
    return has_bare || (has_quoted && !has_run);
}

static bool judge_array(struct batch *batch, json_t *games, struct sheet_options sheet)
{
    struct problem *problem = &batch->response->problem;
    if (!json_is_array(games))
        return PROBLEM_FAIL(problem, PROBLEM_BAD_PARAMETER,
                            "games is %s: it must be an array, or text with one game a line",
                            value_quote(value_of_json(games)).text);
    if (sheet.skip_rows > 0 || sheet.skip_columns > 0)
        return PROBLEM_FAIL(problem, PROBLEM_BAD_PARAMETER,
                            "skip_rows and skip_columns are for text, but the games are JSON");
    bool flat = is_flat(games, rules_of(batch->size));
    size_t count = flat ? 1 : json_array_size(games);
    for (size_t i = 0; i < count; i++) {
        begin_game(batch);
        if (!end_game(batch, judge_element(batch, flat ? games : json_array_get(games, i)), "game",
                      i + 1))
            return false;
    }
    return count > 0 ||
           PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX, "there is no game: the array is empty");
}

static bool judge_sheet(struct batch *batch, struct text text, struct sheet_options sheet_options)
{
    static const char hint[] = " (if this was a file, curl -d dropped its line breaks: use "
                               "--data-binary)";
    struct problem *problem = &batch->response->problem;
    struct sheet *sheet = arena_allocate(batch->request->arena, sizeof *sheet);
    if (!sheet)
        return problem_interrupted(problem);
    bool run_together = text.length > 2 * (size_t)tictactoe_cells(rules_of(batch->size)) &&
                        body_first_line(text).length == text.length;
    sheet_init(sheet, text, sheet_options, batch->size);
    while (sheet_next(sheet)) {
        begin_game(batch);
        bool judged = sheet->options.data
                          ? judge_labelled_game(batch, (struct value){.text = sheet->options})
                          : read_row_game(sheet, &batch->scratch, &batch->label, &batch->game,
                                          &batch->problem);
        if (!judged && run_together)
            problem_append(&batch->problem, hint);
        if (!end_game(batch, judged, "line", sheet->row.line))
            return false;
    }
    return batch->games > 0 ||
           PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                        "there is no game: no line%s of %s has a number or a list of moves%s",
                        sheet_options.skip_rows > 0 ? " after the skipped rows" : "",
                        text_quote(text).text, run_together ? hint : "");
}

/* Whether broken JSON was meant as one array of games, and not as a bracketed game on each line. */
static bool opens_array_of_games(struct text text, enum json_outcome outcome)
{
    struct text rest = text_trim(body_first_line(text_after(text, 1)));
    return rest.length == 0 || closing_bracket(rest) ||
           (rest.data[0] == '"' && outcome != JSON_MORE_FOLLOWS);
}

static bool judge_games(struct batch *batch, const struct batch_input *input)
{
    if (input->games.json)
        return judge_array(batch, input->games.json, input->sheet);
    struct text text = text_trim(input->games.text);
    if (text_starts_with(text, "[")) {
        json_t *games;
        struct problem *problem = &batch->response->problem;
        enum json_outcome outcome = read_json(text, batch->request->arena, &games, problem);
        if (outcome == JSON_READ)
            return judge_array(batch, games, input->sheet);
        if (outcome == JSON_NO_ROOM || opens_array_of_games(text, outcome))
            return false;
        problem->code = PROBLEM_NONE;
    }
    return judge_sheet(batch, input->games.text, input->sheet);
}

static bool judge_input(struct batch *batch, const struct batch_input *input)
{
    struct problem *problem = &batch->response->problem;
    bool single = value_given(input->game.moves) || value_given(input->game.board);
    if (value_given(input->games))
        return single ? PROBLEM_FAIL(problem, PROBLEM_BAD_PARAMETER,
                                     "games is given beside moves or board: send one of them")
                      : judge_games(batch, input);
    if (!single)
        return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                            "there is no game: send {\"games\":[...]}, or one game a line");
    begin_game(batch);
    return end_game(batch, read_game(&input->game, &batch->scratch, &batch->game, &batch->problem),
                    "line", 1);
}

void answer_batch(const struct request *request, struct response *response)
{
    struct batch_input input = {.sheet.skip_columns = -1};
    if (!options_read(request, options, &input, &response->problem))
        return;
    struct batch batch = {.request = request, .response = response, .size = input.game.size};
    arena_init(&batch.scratch, request->context);
    buffer_init(&batch.label, request->context);
    results_begin(&batch.results, (enum results_format)input.format, response);
    if (judge_input(&batch, &input))
        results_end(&batch.results);
    arena_clear(&batch.scratch);
    buffer_clear(&batch.label);
}
