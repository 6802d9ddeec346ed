/*
 * The formats of files. Each judge gets the text from the given line on, hands every game to the
 * results, and returns false, with the response's problem set, if the batch cannot go on.
 */
#pragma once

#include "handlers/tictactoe/batch/results.h"

#define CURL_ADVICE " (if this was a file, curl -d dropped its line breaks: use --data-binary)"

/* Portable Game Notation, as PlayOK exports gomoku. */
bool is_pgn(struct text text);
bool judge_pgn(struct results *results, struct text text, size_t line);

/* The records of Piskvork, the manager of the Gomocup. */
bool is_psq(struct text text);
bool judge_psq(struct results *results, struct text text, size_t line);

/* Smart Game Format. */
bool is_sgf(struct text text);
bool judge_sgf(struct results *results, struct text text, size_t line);

/* A game a line, with or without a header. Any other text is taken for this. */
bool judge_sheet(struct results *results, struct text text, size_t line);
