/* The judge's reply, with which every tic-tac-toe answer begins. */
#pragma once

#include "core/tictactoe/solver/solver.h"
#include "handlers/tictactoe/notation.h"

/* "win", "draw" or "ongoing". */
const char *verdict_result(const struct tictactoe_game *game);

/* The members alone, into an object that the caller opens and closes. */
void emit_verdict_members(struct buffer *out, const struct tictactoe_game *game,
                          struct notation notation);

/* The member `game`: the rules and the moves that count, as they were read. */
void emit_echo(struct buffer *out, const struct tictactoe_game *game, struct notation notation);

/* What a position is worth to the player to move: "win", "draw" or "loss". */
void emit_value(struct buffer *out, const char *name, enum tictactoe_value value);
