/* Lists of moves, in every form that people type them. */
#pragma once

#include "core/tictactoe/tictactoe.h"
#include "handlers/memory/arena.h"
#include "handlers/read/value.h"

/* Plays a whole game: a JSON array or number, or text. */
bool play_moves(struct value moves, struct arena *arena, struct tictactoe_game *game,
                struct problem *problem);

/* Plays a part of a game, where 35 is one move and never two. */
bool play_more_moves(struct text moves, struct tictactoe_game *game, struct problem *problem);

/* The bracket that closes this one, or 0 if it opens none. */
static inline char closing_bracket(char opening)
{
    return (char)(opening == '[' ? ']' : opening == '{' ? '}' : opening == '(' ? ')' : '\0');
}

enum move_likeness {
    LIKE_TEXT,
    LIKE_NUMBER,
    LIKE_LIST,
};

/* What trimmed text was meant as. 5.5 is a number and "3 5 x" a list, though neither can be played.
 */
enum move_likeness move_likeness(struct text text);
