/* Calls the handlers as the server would, but with no socket. */
#pragma once

#include "handlers/exchange.h"

#include <check.h>
#include <jansson.h>

struct call {
    const char *target;
    const char *body;   /* makes it a POST */
    size_t body_length; /* 0 for strlen(body) */
    int64_t max_steps;  /* 0 for the default */
    size_t max_memory;  /* what other requests leave of the budget; 0 for plenty */
    bool cancelled;     /* at the first report of work */
};

/* Valid until the next call. */
struct reply {
    unsigned status;
    const char *content_type;
    char *body; /* ends in an added NUL */
    size_t length;
    json_t *json;       /* the body as jansson reads it, if its type is JSON */
    char headers[1024]; /* "Name: value\n" for each header that the handler added */
};

/* Fails the test if JSON replies are malformed, or if any memory is not given back. */
const struct reply *call(struct call call);

const struct reply *get(const char *target);

const struct reply *post(const char *target, const char *body);

/* A 200 with exactly this body, and a newline. */
void assert_json(const struct reply *reply, const char *expected);

/* A 200 whose body holds this text. */
void assert_holds(const struct reply *reply, const char *part);

/* A problem with this code, whose detail holds this text. */
void assert_problem(const struct reply *reply, const char *code, const char *in_detail);
