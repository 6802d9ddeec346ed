/* Runs CJam in a test, and checks that all memory comes back. */
#pragma once

#include "core/quine/cjam/cjam.h"
#include "tests/support/suite.h"

struct example {
    const char *source;
    const char *expected; /* the output, or a part of the message */
    const char *input;    /* may be NULL */
};

static inline struct cjam_text text_from(const char *string)
{
    return (struct cjam_text){string, string ? strlen(string) : 0};
}

/* For tables of source and expected text alone. */
typedef const char *const pair[2];

void assert_example(struct example example, enum cjam_status status);

static inline void assert_prints(const char *source, const char *output)
{
    assert_example((struct example){.source = source, .expected = output}, CJAM_OK);
}

static inline void assert_stops(const char *source, enum cjam_status status, const char *in_message)
{
    assert_example((struct example){.source = source, .expected = in_message}, status);
}
