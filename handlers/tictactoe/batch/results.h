/* A batch's reply. The reader of each format hands it one game after another. */
#pragma once

#include "handlers/tictactoe/batch/entry.h"
#include "handlers/tictactoe/game.h"

enum results_format {
    RESULTS_JSON,
    RESULTS_CSV,
};

struct batch_options {
    struct value games;
    struct game_input game; /* the rules and notation of every game; or a batch of one */
    int64_t skip_rows;
    int64_t skip_columns; /* -1 when not given */
    struct value moves_columns;
    struct value answer_columns[ANSWER_KINDS];
    int format; /* an enum results_format */
    bool echo;
};

struct results {
    const struct request *request;
    struct response *response;
    const struct batch_options *options;
    struct entry entry;
    int games;
    int cells;
    int64_t wins[2]; /* of players 1 and 2 */
    int64_t draws;
    int64_t ongoing;
    int64_t invalid;
    int64_t right;
    bool has_answers[ANSWER_KINDS]; /* some game has the column that is to be marked */

    /* How a file was read: */
    const char *format; /* NULL where the games are no file */
    size_t header;      /* its line, or 0 */
    struct buffer skipped;
    struct buffer moves_columns; /* these three hold the elements of JSON arrays */
    struct buffer columns;
};

void results_init(struct results *results, const struct request *request, struct response *response,
                  const struct batch_options *options);

/* Clears the entry, and starts its game under the batch's rules. */
struct entry *results_begin_game(struct results *results, size_t row);

/*
 * Writes the entry's verdict, or its problem if it was not judged. Returns false, with the
 * response's problem set, if the batch cannot go on.
 */
bool results_end_game(struct results *results, bool judged);

/* For work that is no game. Returns as results_end_game does. */
bool results_may_go_on(struct results *results);

/* Notes a line of the file that holds no game, unless it is empty. */
bool results_skip_line(struct results *results, size_t line, struct text text);

/* Ends the reply, or sets the response's problem. */
void results_end(struct results *results);

void results_finish(struct results *results);
