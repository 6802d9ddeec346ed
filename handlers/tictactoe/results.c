#include "handlers/tictactoe/results.h"

#include "handlers/tictactoe/verdict.h"
#include "handlers/write/json.h"

void results_begin(struct results *results, enum results_format format, struct response *response)
{
    *results = (struct results){.out = &response->body, .format = format};
    if (format == RESULTS_CSV) {
        response->content_type = "text/csv; charset=utf-8";
        buffer_append_string(results->out, "row,label,result,winner,round,error\n");
    } else {
        emit_object(results->out, NULL);
        emit_array(results->out, "results");
    }
}

/* A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. */
static void append_csv_text(struct buffer *out, struct text text)
{
    bool needs_quotes = false;
    for (size_t i = 0; i < text.length && !needs_quotes; i++)
        needs_quotes = is_one_of(text.data[i], ",;\"\t\r\n");
    if (needs_quotes)
        buffer_append_char(out, '"');
    if (text.length > 0 && is_one_of(text.data[0], "=+-@"))
        buffer_append_char(out, '\'');
    for (size_t i = 0; i < text.length; i++) {
        if (text.data[i] == '"')
            buffer_append_char(out, '"');
        buffer_append_char(out, text.data[i]);
    }
    if (needs_quotes)
        buffer_append_char(out, '"');
}

static void add_csv(struct buffer *out, struct result result)
{
    const struct tictactoe_game *game = result.game;
    buffer_append_integer(out, (int64_t)result.row);
    buffer_append_char(out, ',');
    append_csv_text(out, result.label);
    buffer_append_char(out, ',');
    buffer_append_string(out, game ? verdict_result(game) : "invalid");
    buffer_append_char(out, ',');
    if (game && game->winner) {
        buffer_append_integer(out, game->winner);
        buffer_append_char(out, ',');
        buffer_append_integer(out, game->rounds);
    } else {
        buffer_append_char(out, ',');
    }
    buffer_append_char(out, ',');
    if (!game)
        append_csv_text(out, text_of(result.problem->detail));
    buffer_append_char(out, '\n');
}

static void add_json(struct buffer *out, struct result result)
{
    emit_object(out, NULL);
    if (result.label.length > 0)
        emit_text(out, "label", result.label);
    if (result.game)
        emit_verdict_members(out, result.game, (struct notation){.base = 1});
    else
        emit_problem_members(out, result.problem);
    emit_object_end(out);
}

void results_add(struct results *results, struct result result)
{
    if (!result.game)
        results->invalid++;
    else if (result.game->winner)
        results->wins[result.game->winner - 1]++;
    else if (tictactoe_next(result.game))
        results->ongoing++;
    else
        results->draws++;
    if (results->format == RESULTS_CSV)
        add_csv(results->out, result);
    else
        add_json(results->out, result);
}

void results_end(const struct results *results)
{
    struct buffer *out = results->out;
    if (results->format == RESULTS_CSV)
        return;
    emit_array_end(out);
    emit_object(out, "totals");
    emit_integer(out, "player1", results->wins[0]);
    emit_integer(out, "player2", results->wins[1]);
    emit_integer(out, "draw", results->draws);
    emit_integer(out, "ongoing", results->ongoing);
    emit_integer(out, "invalid", results->invalid);
    emit_object_end(out);
    emit_object_end(out);
}
