/* /tictactoe/batch: many games, each judged by itself. */
#pragma once

#include "handlers/route.h"

void answer_batch(const struct request *request, struct response *response);
