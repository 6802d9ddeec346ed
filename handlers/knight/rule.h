/* Rules as text: "lowest", "divisors,-number", and for a sweep "neighbours:1..8". */
#pragma once

#include "core/knight/key.h"
#include "handlers/knight/range.h"

/* The rules that one text stands for. They differ only in what follows a colon. */
struct rule_pattern {
    struct knight_rule rule; /* the first of them */
    struct range at_least[KNIGHT_MAX_CRITERIA];
};

bool rule_read(struct text text, bool may_sweep, struct rule_pattern *pattern,
               struct problem *problem);

bool rule_pattern_is_swept(const struct rule_pattern *pattern);

/* At least 1, and at most TOO_MANY_COMBINATIONS. */
int64_t rule_pattern_size(const struct rule_pattern *pattern);

/* The index counts from 0. */
struct knight_rule rule_pattern_at(const struct rule_pattern *pattern, int64_t index);

/* What these write, rule_read reads back. */
void rule_pattern_write(struct buffer *out, const struct rule_pattern *pattern);
void rule_write(struct buffer *out, const struct knight_rule *rule);

void criterion_write(struct buffer *out, struct knight_criterion criterion);

/* What the piece goes to, in words: "the fewest divisors, then the highest unvisited square". */
void rule_describe(struct buffer *out, const struct knight_rule *rule);
