/*
 * CJam's values. Big integers, arrays and blocks are shared by reference count, and cannot form a
 * cycle. A function borrows its arguments unless it says that it takes them, and returns a
 * reference that the caller owns.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct big;
struct machine;
struct script;

/* One bit each, so that a set of types is a mask. */
enum type {
    INTEGER = 1,
    BIG = 2, /* an integer that does not fit in 64 bits, and never one that does */
    FLOAT = 4,
    CHARACTER = 8,
    ARRAY = 16,
    BLOCK = 32,
    WHOLE = INTEGER | BIG,
    NUMBER = WHOLE | FLOAT,
    SCALAR = NUMBER | CHARACTER,
    SMALL = INTEGER | CHARACTER, /* those that use `number` */
    SHARED = BIG | ARRAY | BLOCK,
    ANY = SCALAR | ARRAY | BLOCK,
};

struct value {
    enum type type;
    uint32_t instruction; /* of a block: its index in the script */
    union {
        int64_t number;
        double real;
        struct big *big;
        struct array *array;
        struct script *script;
        uint32_t *references; /* the first member of each of the three above */
    };
};

/* An array may be changed only while it has a single owner. */
struct array {
    uint32_t references;
    uint16_t depth; /* of nesting, which is limited because arrays are walked recursively */
    bool may_share; /* false if no item is SHARED, so that none needs releasing */
    size_t length;
    size_t capacity;
    struct value *items; /* first_items, until it outgrows them */
    struct value first_items[];
};

static inline struct value integer_value(int64_t number)
{
    return (struct value){.type = INTEGER, .number = number};
}

static inline struct value float_value(double real)
{
    return (struct value){.type = FLOAT, .real = real};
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

static inline struct value value_retain(struct value value)
{
    if (value.type & SHARED)
        ++*value.references;
    return value;
}

/* Frees a value whose last reference is gone. */
void value_destroy(struct machine *machine, struct value value);

static inline void value_release(struct machine *machine, struct value value)
{
    if ((value.type & SHARED) && --*value.references == 0)
        value_destroy(machine, value);
}

/* Empty, with room for `capacity` items. */
struct array *array_create(struct machine *machine, uint64_t capacity);

/* Takes the item. */
void array_append(struct machine *machine, struct array *array, struct value item);

void array_append_all(struct machine *machine, struct array *array, const struct value *items,
                      size_t count);

/* Takes the items. */
void array_take_all(struct machine *machine, struct array *array, const struct value *items,
                    size_t count);

void array_append_copies(struct machine *machine, struct array *array, struct value item,
                         size_t count);

/* Takes the item, and releases the one that it replaces. */
void array_replace(struct machine *machine, struct array *array, size_t index, struct value item);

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
