/* /tictactoe/move: the computer's move in a game. */
#pragma once

#include "handlers/route.h"

void answer_move(const struct request *request, struct response *response);
