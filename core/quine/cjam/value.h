/*
 * CJam's values. Arrays and blocks are shared by reference count, and cannot form a cycle.
 * A function borrows its arguments unless it says that it takes them, and returns a reference
 * that the caller owns.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct machine;
struct script;

/* One bit each, so that a set of types is a mask. */
enum type {
    INTEGER = 1,
    CHARACTER = 2,
    ARRAY = 4,
    BLOCK = 8,
    SCALAR = INTEGER | CHARACTER,
    ANY = SCALAR | ARRAY | BLOCK,
};

struct value {
    enum type type;
    uint32_t instruction; /* of a block: its index in the script */
    union {
        int64_t number; /* of an integer or a character */
        struct array *array;
        struct script *script;
    };
};

/* Changed only while it has a single owner. */
struct array {
    uint32_t references;
    uint32_t depth; /* bounds the recursion of all that walks it */
    size_t length;
    size_t capacity;
    struct value *items; /* first_items, until it outgrows them */
    struct value first_items[];
};

static inline struct value integer_value(int64_t number)
{
    return (struct value){.type = INTEGER, .number = number};
}

/* Wraps to 16 bits. */
static inline struct value character_value(uint64_t code)
{
    return (struct value){.type = CHARACTER, .number = (uint16_t)code};
}

static inline struct value array_value(struct array *array)
{
    return (struct value){.type = ARRAY, .array = array};
}

static inline uint64_t magnitude(int64_t number)
{
    return number < 0 ? -(uint64_t)number : (uint64_t)number;
}

void script_retain(struct script *script);

static inline struct value value_retain(struct value value)
{
    if (value.type == ARRAY)
        value.array->references++;
    else if (value.type == BLOCK)
        script_retain(value.script);
    return value;
}

/* The slow half of value_release. */
void value_release_shared(struct machine *machine, struct value value);

static inline void value_release(struct machine *machine, struct value value)
{
    if (!(value.type & SCALAR))
        value_release_shared(machine, value);
}

/* Empty, with room for `capacity` items. */
struct array *array_create(struct machine *machine, uint64_t capacity);

/* Takes the item. */
void array_append(struct machine *machine, struct array *array, struct value item);

void array_append_all(struct machine *machine, struct array *array, const struct value *items,
                      size_t count);

struct value array_of(struct machine *machine, const struct value *items, size_t count);

struct value string_of(struct machine *machine, const uint16_t *units, size_t count);

bool value_is_string(struct machine *machine, struct value value);

/* The elements of an array. Any other value stands for an array of itself alone. */
struct elements {
    const struct value *items;
    size_t count;
};

static inline struct elements elements_of(const struct value *value)
{
    if (value->type == ARRAY)
        return (struct elements){value->array->items, value->array->length};
    return (struct elements){value, 1};
}

/* For messages: "an integer". */
const char *type_name(enum type type);
