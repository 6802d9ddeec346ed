/* What the tic-tac-toe tests expect again and again. */
#pragma once

#include "tests/support/call.h"
#include "tests/support/suite.h"

#define BATCH "/tictactoe/batch"
#define CSV BATCH "?format=csv"

/* The members of the verdict on 3, 5, 6, 7, 9. */
#define RIGHT_COLUMN_WIN                                                                           \
    "\"result\":\"win\",\"winner\":1,\"round\":5,\"line\":[3,6,9],\"next\":null,"                  \
    "\"board\":[\"..X\",\".OX\",\"O.X\"],\"ignored\":0"

struct exchange_case {
    const char *target;
    const char *body; /* makes it a POST */
    const char *expected;
};

struct fault_case {
    const char *target;
    const char *body;
    const char *code;
    const char *detail;
};

static inline void assert_case(struct exchange_case test)
{
    assert_holds(post(test.target, test.body), test.expected);
}

static inline void assert_fault(struct fault_case test)
{
    assert_problem(post(test.target, test.body), test.code, test.detail);
}

/* The batch is so many bad games, and then so many times the game 3, 5, 6, 7, 9. */
static inline void assert_right_column_wins(const struct reply *reply, size_t wins, size_t invalid)
{
    json_t *results = json_object_get(reply->json, "results");
    ck_assert_msg(json_array_size(results) == invalid + wins, "%s", reply->body);
    for (size_t i = 0; i < invalid; i++)
        ck_assert_msg(json_object_get(json_array_get(results, i), "code"), "%s", reply->body);
    size_t found = 0;
    for (const char *at = reply->body; (at = strstr(at, RIGHT_COLUMN_WIN)); at++)
        found++;
    ck_assert_msg(found == wins, "%s", reply->body);
}
