/* Parsed source: the program, or a string that it evaluates. */
#pragma once

#include "core/quine/cjam/units.h"
#include "core/quine/cjam/value.h"

enum instruction_kind {
    PUSH_LITERAL,
    PUSH_BLOCK,     /* {...} */
    APPLY_OPERATOR, /* + */
    USE_VARIABLE,   /* X */
    SET_VARIABLE,   /* :X */
    FOR_VARIABLE,   /* fX */
    MAP_OPERATOR,   /* :) */
    FOLD_OPERATOR,  /* :+ */
    MAP_WITH,       /* f+ and f{...} */
};

/* What stands inside a block, or after : or f, is its body: the instructions up to `next`. */
struct instruction {
    enum instruction_kind kind;
    uint32_t next;
    uint32_t start; /* in the source */
    uint32_t end;
    union {
        struct value literal;
        const struct operation *operation;
        int variable; /* 0 for A */
    };
};

/* Instruction 0 is a block that holds all the rest. */
struct script {
    uint32_t references;
    uint32_t evaluated_at; /* the position in the program that made it, or 0 for the program */
    struct units source;
    struct instruction *instructions;
    size_t count;
    size_t capacity;
};

/* Takes the source, and returns a block that runs it. */
struct value script_parse(struct machine *machine, struct units source);

void script_release(struct machine *machine, struct script *script);

/* Reads the decimal digits that the text starts with, and returns how many there are. */
size_t read_digits(struct machine *machine, const uint16_t *text, size_t length, bool negative,
                   int64_t *number);
