#include "handlers/tictactoe/verdict.h"

#include "handlers/write/json.h"

const char *verdict_result(const struct tictactoe_game *game)
{
    return game->winner ? "win" : tictactoe_next(game) ? "ongoing" : "draw";
}

static void emit_board(struct buffer *out, const struct tictactoe_game *game)
{
    emit_array(out, "board");
    const uint8_t *mark = game->marks;
    for (int y = 0; y < game->rules.height; y++) {
        emit_name(out, NULL);
        char *end = buffer_reserve(out, TICTACTOE_MAX_SIDE + 2);
        if (!end)
            return;
        *end++ = '"';
        for (int x = game->rules.width; x > 0; x--)
            *end++ = ".XO"[*mark++];
        *end++ = '"';
        out->length = (size_t)(end - out->data);
    }
    emit_array_end(out);
}

void emit_verdict_members(struct buffer *out, const struct tictactoe_game *game,
                          struct notation notation)
{
    emit_literal(out, "result", "\"");
    buffer_append_string(out, verdict_result(game));
    buffer_append_char(out, '"');
    emit_positive_or_null(out, "winner", game->winner);
    emit_positive_or_null(out, "round", game->winner ? game->rounds : 0);
    emit_array(out, "line");
    for (int i = 0; i < game->line_length; i++)
        emit_cell(out, NULL, game->line[i], game->rules, notation);
    emit_array_end(out);
    emit_positive_or_null(out, "next", tictactoe_next(game));
    emit_board(out, game);
    emit_integer(out, "ignored", game->ignored);
}

void emit_echo(struct buffer *out, const struct tictactoe_game *game, struct notation notation)
{
    emit_object(out, "game");
    emit_integer(out, "width", game->rules.width);
    emit_integer(out, "height", game->rules.height);
    emit_integer(out, "k", game->rules.k);
    emit_boolean(out, "exact", game->rules.exact);
    if (game->is_position) {
        emit_null(out, "moves");
    } else {
        emit_array(out, "moves");
        for (int i = 0; i < game->rounds; i++)
            emit_cell(out, NULL, game->moves[i], game->rules, notation);
        emit_array_end(out);
    }
    emit_string(out, "first", game->rules.o_first ? "o" : "x");
    emit_object_end(out);
}

void emit_value(struct buffer *out, const char *name, enum tictactoe_value value)
{
    static const char *const names[] = {"loss", "draw", "win"};
    emit_string(out, name, names[value - TICTACTOE_LOSS]);
}
