#include "handlers/tictactoe/batch/marking.h"

#include "handlers/tictactoe/words.h"

#define UNREADABLE (-1)

const char *const answer_options[ANSWER_KINDS] = {"winner_column", "round_column"};

/* By player, with nobody first. */
static const char *const names[][12] = {
    {"", "-", "draw", "tie", "none", "nobody", "ongoing", "1/2-1/2", "\u00bd-\u00bd", "0.5-0.5"},
    {"x", "player 1", "player1", "p1", "player x", "black", "1-0"},
    {"o", "player 2", "player2", "p2", "player o", "white", "0-1"},
};

static struct text without_verb(struct text text)
{
    static const char *const verbs[] = {" wins", " won", " win"};
    for (size_t i = 0; i < sizeof verbs / sizeof verbs[0]; i++) {
        size_t length = strlen(verbs[i]);
        if (text.length > length &&
            text_starts_with(text_after(text, text.length - length), verbs[i]))
            return (struct text){text.data, text.length - length};
    }
    return text;
}

static int player_named(struct text text)
{
    if (text_starts_with(text, "B+") || text_starts_with(text, "W+")) /* as SGF writes a result */
        return lower_case(text.data[0]) == 'b' ? 1 : 2;
    text = without_verb(text);
    for (int player = 0; player <= 2; player++) {
        for (const char *const *name = names[player]; *name; name++) {
            if (text_is_name(text, *name))
                return player;
        }
    }
    return UNREADABLE;
}

bool is_right_answer(enum answer_kind kind, struct value answer, const struct tictactoe_game *game)
{
    int right = kind == ANSWER_WINNER || !game->winner ? game->winner : game->rounds;
    if (answer.json)
        return json_is_number(answer.json) && json_number_value(answer.json) == right;
    struct text text = text_trim(answer.text);
    int64_t number;
    if (text.length > 0 && word_whole_number(text, &number))
        return number == right;
    return player_named(text) == right && (kind == ANSWER_WINNER || right == 0);
}
