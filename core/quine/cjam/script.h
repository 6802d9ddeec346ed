/* Parsed source: the program, or a string that it evaluates. */
#pragma once

#include "core/quine/cjam/units.h"
#include "core/quine/cjam/value.h"

enum instruction_kind {
    PUSH_LITERAL,
    PUSH_BLOCK,     /* {...} */
    APPLY_OPERATOR, /* + */
    SCALE,          /* e3, with the exponent as its literal */
    USE_VARIABLE,   /* X */
    SET_VARIABLE,   /* :X */
    FOR_VARIABLE,   /* fX */
    MAP_OPERATOR,   /* :) */
    FOLD_OPERATOR,  /* :+ */
    MAP_WITH,       /* f+ and f{...} */
    MAP_PAIRS,      /* .+ and .{...} */
};

/* The instructions up to `next` are its body: a block's contents, or what a modifier applies to. */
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

void script_destroy(struct machine *machine, struct script *script);
