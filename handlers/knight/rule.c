#include "handlers/knight/rule.h"

static const struct {
    const char *name;
    enum knight_key key;
} other_names[] = {{"lowest", KNIGHT_NUMBER}, {"neighbors", KNIGHT_NEIGHBOURS}};

/* A word processor turns a hyphen into either of the last two: a minus sign, or an en dash. */
static const char *const minus_signs[] = {"-", "\xe2\x88\x92", "\xe2\x80\x93"};

static bool take_minus(struct text *text)
{
    for (size_t i = 0; i < sizeof minus_signs / sizeof minus_signs[0]; i++) {
        if (text_starts_with(*text, minus_signs[i])) {
            *text = text_after(*text, strlen(minus_signs[i]));
            return true;
        }
    }
    return false;
}

static bool find_key(struct text name, enum knight_key *key)
{
    for (*key = 0; *key < KNIGHT_KEY_COUNT; ++*key) {
        if (text_is_name(name, knight_keys[*key].name))
            return true;
    }
    for (size_t i = 0; i < sizeof other_names / sizeof other_names[0]; i++) {
        *key = other_names[i].key;
        if (text_is_name(name, other_names[i].name))
            return true;
    }
    return false;
}

static bool add_criterion(struct text text, bool may_sweep, struct rule_pattern *pattern,
                          struct problem *problem)
{
    struct knight_rule *rule = &pattern->rule;
    if (rule->count == KNIGHT_MAX_CRITERIA)
        return PROBLEM_FAIL(problem, PROBLEM_BAD_PARAMETER, "rule has too many keys");
    struct range *at_least = &pattern->at_least[rule->count];
    struct knight_criterion *criterion = &rule->criteria[rule->count++];
    struct text rest = text;
    struct text name;
    criterion->reversed = take_minus(&rest);
    text_split(&rest, ':', &name);
    if (!find_key(name, &criterion->key) || (rest.data && criterion->key != KNIGHT_NEIGHBOURS))
        return PROBLEM_FAIL(problem, PROBLEM_BAD_PARAMETER, "rule has %s, which is no key",
                            text_quote(text).text);
    struct range_spec spec = {"the k of neighbours:k", 0, (int64_t)KNIGHT_MAX_MOVES, may_sweep};
    if (rest.data && !range_read(rest, spec, at_least, problem))
        return false;
    criterion->at_least = (int)at_least->low;
    return true;
}

static bool add_criteria(struct text text, bool may_sweep, struct rule_pattern *pattern,
                         struct problem *problem)
{
    for (struct text part; text_split(&text, ',', &part);) {
        part = text_trim(part);
        if (part.length > 0 && !add_criterion(part, may_sweep, pattern, problem))
            return false;
    }
    return pattern->rule.count > 0 ||
           PROBLEM_FAIL(problem, PROBLEM_BAD_PARAMETER, "rule has no key");
}

/* Standing alone, these keys leave their ties to the Euclidean distance. */
static bool implies_euclidean(struct knight_criterion criterion)
{
    return !criterion.reversed &&
           (criterion.key == KNIGHT_TAXICAB || criterion.key == KNIGHT_CHEBYSHEV);
}

bool rule_read(struct text text, bool may_sweep, struct rule_pattern *pattern,
               struct problem *problem)
{
    *pattern = (struct rule_pattern){0};
    if (!add_criteria(text, may_sweep, pattern, problem)) {
        problem_append(problem, ": a rule is lowest, or up to %d of", KNIGHT_MAX_CRITERIA);
        for (int key = 0; key < KNIGHT_KEY_COUNT; key++)
            problem_append(problem, " %s,", knight_keys[key].name);
        problem_append(problem, " neighbours:k, joined by commas, with - to reverse one");
        return problem_blame(problem, "rule");
    }
    struct knight_rule *rule = &pattern->rule;
    struct knight_criterion first = rule->criteria[0];
    if (rule->count == 1 && implies_euclidean(first))
        rule->criteria[rule->count++].key = KNIGHT_EUCLIDEAN;
    else if (rule->count == 1 && first.key == KNIGHT_NUMBER && !first.reversed)
        rule->count = 0;
    return true;
}

bool rule_pattern_is_swept(const struct rule_pattern *pattern)
{
    for (int i = 0; i < pattern->rule.count; i++) {
        if (pattern->at_least[i].is_swept)
            return true;
    }
    return false;
}

int64_t rule_pattern_size(const struct rule_pattern *pattern)
{
    int64_t size = 1;
    for (int i = 0; i < pattern->rule.count; i++)
        size = combinations_of(size, range_size(pattern->at_least[i]));
    return size;
}

struct knight_rule rule_pattern_at(const struct rule_pattern *pattern, int64_t index)
{
    struct knight_rule rule = pattern->rule;
    for (int i = rule.count - 1; i >= 0; i--)
        rule.criteria[i].at_least += (int)take_digit(&index, range_size(pattern->at_least[i]));
    return rule;
}

/* How many criteria must be written. An empty rule has one, which is all zero: the number. */
static int written_count(const struct knight_rule *rule)
{
    const struct knight_criterion *criteria = rule->criteria;
    bool second_is_implied = rule->count == 2 && implies_euclidean(criteria[0]) &&
                             criteria[1].key == KNIGHT_EUCLIDEAN && !criteria[1].reversed;
    return rule->count == 0 || second_is_implied ? 1 : rule->count;
}

static void write_key(struct buffer *out, struct knight_criterion criterion, struct range at_least)
{
    buffer_printf(out, "%s%s", criterion.reversed ? "-" : "", knight_keys[criterion.key].name);
    if (at_least.high > 0 || at_least.is_swept) {
        buffer_append_char(out, ':');
        range_write(out, at_least);
    }
}

void criterion_write(struct buffer *out, struct knight_criterion criterion)
{
    write_key(out, criterion, range_of(criterion.at_least));
}

void rule_pattern_write(struct buffer *out, const struct rule_pattern *pattern)
{
    for (int i = 0; i < written_count(&pattern->rule); i++) {
        buffer_append_string(out, i > 0 ? "," : "");
        write_key(out, pattern->rule.criteria[i], pattern->at_least[i]);
    }
}

void rule_write(struct buffer *out, const struct knight_rule *rule)
{
    struct rule_pattern pattern = {.rule = *rule};
    for (int i = 0; i < rule->count; i++)
        pattern.at_least[i] = range_of(rule->criteria[i].at_least);
    rule_pattern_write(out, &pattern);
}

void rule_describe(struct buffer *out, const struct knight_rule *rule)
{
    for (int i = 0; i < written_count(rule); i++) {
        struct knight_criterion criterion = rule->criteria[i];
        const struct knight_measure *key = &knight_keys[criterion.key];
        buffer_printf(out, "%s%s", i > 0 ? ", then " : "",
                      criterion.reversed ? key->most : key->least);
        if (criterion.at_least > 0)
            buffer_printf(out, " (counting at least %d)", criterion.at_least);
    }
}
