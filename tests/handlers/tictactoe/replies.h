/* What the tic-tac-toe tests expect again and again. */
#pragma once

#include "tests/support/call.h"
#include "tests/support/suite.h"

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
