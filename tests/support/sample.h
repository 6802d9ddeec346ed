/* A sample is a request in a file: a line with the target, then the body, which makes it a POST. */
#pragma once

#include "handlers/exchange.h"

/* Starts the exchange and answers it, on a pretended worker if it asks for one. */
static inline void sample_answer(struct text sample, const struct router *router,
                                 struct budget *budget, struct exchange *exchange)
{
    struct text target = text_of("");
    text_split(&sample, '\n', &target);
    exchange_init(exchange, router, budget, target);
    if (sample.length > 0) {
        exchange->request.method = METHOD_POST;
        exchange_receive(exchange, sample);
    }
    if (exchange_answer(exchange, false) != WORKLOAD_NONE)
        exchange_answer(exchange, true);
}
