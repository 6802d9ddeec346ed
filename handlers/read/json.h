/* jansson's decoder, made safe for strangers' input. */
#pragma once

#include "handlers/memory/arena.h"
#include "handlers/problem.h"
#include "handlers/text.h"

#include <jansson.h>

/* Before any thread starts. Outside read_json, jansson still uses malloc and free. */
void read_json_setup(void);

enum json_outcome {
    JSON_READ,
    JSON_MALFORMED,
    JSON_MORE_FOLLOWS, /* a whole value, and then something else */
    JSON_REPEATED_MEMBER,
    JSON_NO_ROOM, /* over the limit, or memory is short */
};

/* U+FFFF, which Unicode sets aside for a program's own use. */
#define JSON_NUMBER_MARK "\xef\xbf\xbf"

/*
 * Reads any JSON value, and sets the problem unless the outcome is JSON_READ. The tree lives in the
 * arena: never change it or its reference counts. A number with a leading zero, or an integer
 * beyond 64 bits, arrives as a string of the mark and its digits, so read strings only through
 * value_of_json.
 */
enum json_outcome read_json(struct text text, struct arena *arena, json_t **json,
                            struct problem *problem);
