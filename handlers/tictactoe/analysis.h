/* /tictactoe/analysis: perfect play. */
#pragma once

#include "handlers/route.h"

/* The request's state is a struct tictactoe_book. */
void answer_analysis(const struct request *request, struct response *response);
