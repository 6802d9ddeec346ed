#include "handlers/tictactoe/batch/batch.h"

#include "handlers/read/json.h"
#include "handlers/read/scan.h"
#include "handlers/table/table.h"
#include "handlers/tictactoe/batch/formats.h"
#include "handlers/tictactoe/batch/objects.h"

#define MAX_SKIPPED_ROWS (1 << 20)

#define FIELD(member) offsetof(struct batch_options, member)

static const char *const reply_formats[] = {[RESULTS_JSON] = "json", [RESULTS_CSV] = "csv", NULL};

/* `games` stands first, so that it is the one to take a bare body. */
static const struct option_spec options[] = {
    {.name = "games",
     .type = OPTION_VALUE,
     .offset = FIELD(games),
     .takes_bare_body = true,
     .takes_saved_file = true},
    {.type = OPTION_GROUP, .group = game_options, .offset = FIELD(game)},
    {.name = "skip_rows",
     .type = OPTION_INTEGER,
     .max = MAX_SKIPPED_ROWS,
     .offset = FIELD(skip_rows)},
    {.name = "skip_columns",
     .type = OPTION_INTEGER,
     .max = ROW_MAX_CELLS,
     .offset = FIELD(skip_columns)},
    {.name = "moves_columns", .type = OPTION_VALUE, .offset = FIELD(moves_columns)},
    {.name = "winner_column", .type = OPTION_VALUE, .offset = FIELD(answer_columns[ANSWER_WINNER])},
    {.name = "round_column", .type = OPTION_VALUE, .offset = FIELD(answer_columns[ANSWER_ROUND])},
    {.name = "format", .type = OPTION_CHOICE, .choices = reply_formats, .offset = FIELD(format)},
    {.name = "echo", .type = OPTION_BOOLEAN, .offset = FIELD(echo)},
    {0},
};

static const struct file_format {
    const char *name;
    bool (*recognises)(struct text text); /* NULL for the last, which takes any text */
    bool (*judge)(struct results *results, struct text text, size_t line);
} file_formats[] = {
    {"pgn", is_pgn, judge_pgn},
    {"psq", is_psq, judge_psq},
    {"sgf", is_sgf, judge_sgf},
    {"table", NULL, judge_sheet},
};

static bool judge_file(struct results *results, struct text text)
{
    size_t line = 1;
    for (; line <= (size_t)results->options->skip_rows && text.length > 0; line++) {
        if (!results_skip_line(results, line, take_line(&text)))
            return false;
    }
    const struct file_format *format = file_formats;
    while (format->recognises && !format->recognises(text_trim(text)))
        format++;
    results->format = format->name;
    return format->judge(results, text, line);
}

static bool judge_json(struct results *results, json_t *games)
{
    const struct batch_options *given = results->options;
    struct problem *problem = &results->response->problem;
    if (!json_is_array(games)) {
        problem_set(problem, PROBLEM_BAD_PARAMETER,
                    "games is %s: it must be an array, or text with one game a line",
                    value_quote(value_of_json(games)).text);
        return problem_blame(problem, "games");
    }
    if (given->skip_rows > 0 || given->skip_columns > 0) {
        problem_set(problem, PROBLEM_BAD_PARAMETER,
                    "skip_rows and skip_columns are for text, but the games are JSON");
        return problem_blame(problem, given->skip_rows > 0 ? "skip_rows" : "skip_columns");
    }
    return judge_array(results, games);
}

/* Whether broken JSON was meant as one array of games, and not as a bracketed game on each line. */
static bool opens_array_of_games(struct text text, enum json_outcome outcome)
{
    struct text line = text_trim(first_line(text));
    struct text rest = text_trim(text_after(line, 1));
    bool is_whole_line = outcome == JSON_MORE_FOLLOWS && line.data[line.length - 1] == ']' &&
                         line.length < text.length;
    return rest.length == 0 || (closing_bracket(rest) && !is_whole_line) ||
           (rest.data[0] == '"' && outcome != JSON_MORE_FOLLOWS);
}

static bool judge_games(struct results *results, struct value given)
{
    if (given.json)
        return judge_json(results, given.json);
    struct text text = text_trim(given.text);
    if (text_starts_with(text, "[")) {
        json_t *games;
        struct problem *problem = &results->response->problem;
        enum json_outcome outcome = read_json(text, results->request->arena, &games, problem);
        if (outcome == JSON_READ)
            return judge_json(results, games);
        if (outcome == JSON_NO_ROOM || opens_array_of_games(text, outcome))
            return false;
        *problem = (struct problem){0};
    }
    return judge_file(results, given.text);
}

static bool judge_batch(struct results *results)
{
    const struct batch_options *given = results->options;
    struct problem *problem = &results->response->problem;
    bool single = value_given(given->game.moves) || value_given(given->game.board);
    if (single && value_given(given->games)) {
        problem_set(problem, PROBLEM_BAD_PARAMETER,
                    "games is given beside moves or board: send one of them");
        return problem_blame(problem, "games");
    }
    if (!single)
        return value_given(given->games)
                   ? judge_games(results, given->games)
                   : PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                                  "there is no game: send {\"games\":[...]}, or one game a line");
    request_expect(results->request, 1, "games");
    struct entry *entry = results_begin_game(results, 1);
    return results_end_game(
        results, read_game(&given->game, &entry->scratch, &entry->game, &entry->problem));
}

void answer_batch(const struct request *request, struct response *response)
{
    struct batch_options given = {.game = GAME_INPUT_DEFAULTS, .skip_columns = -1};
    if (!options_read(request, options, &given, &response->problem) ||
        !check_size(given.game.rules, &response->problem))
        return;
    struct results results;
    results_init(&results, request, response, &given);
    if (judge_batch(&results))
        results_end(&results);
    results_finish(&results);
}
