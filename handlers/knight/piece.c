#include "handlers/knight/piece.h"

#define MAX_LEAPS_IN_A_NAME 2

_Static_assert(MAX_PIECE_PARTS *MAX_LEAPS_IN_A_NAME <= KNIGHT_MAX_LEAPS, "every piece must fit");

/* In writing, a later name is preferred, so those with two leaps come last. */
static const struct named_piece {
    const char *name;
    int count;
    struct knight_leap leaps[MAX_LEAPS_IN_A_NAME];
    bool is_only_read; /* links and titles, which callers may hold, spell it another way */
} named_pieces[] = {
    {"wazir", 1, {{0, 1}}, false},        {"dabbaba", 1, {{0, 2}}, true},
    {"ferz", 1, {{1, 1}}, false},         {"fers", 1, {{1, 1}}, true},
    {"knight", 1, {{1, 2}}, false},       {"camel", 1, {{1, 3}}, false},
    {"giraffe", 1, {{1, 4}}, false},      {"alfil", 1, {{2, 2}}, true},
    {"zebra", 1, {{2, 3}}, false},        {"antelope", 1, {{3, 4}}, false},
    {"king", 2, {{0, 1}, {1, 1}}, false}, {"wildebeest", 2, {{1, 2}, {1, 3}}, false},
    {"gnu", 2, {{1, 2}, {1, 3}}, true},
};

#define NAMED_COUNT ((int)(sizeof named_pieces / sizeof named_pieces[0]))

struct parser {
    struct text rest;
    const char *name; /* the parameter's */
    bool may_sweep;
    struct piece_pattern *pattern;
    struct problem *problem;
};

/* Moves past spaces, and past this mark if it is next. */
static bool take_mark(struct text *rest, char mark)
{
    *rest = text_trim(*rest);
    bool found = rest->length > 0 && rest->data[0] == mark;
    if (found)
        *rest = text_trim(text_after(*rest, 1));
    return found;
}

/* What stands before the next space, plus, comma or closing bracket. */
static struct text take_word(struct text *rest)
{
    struct text word = {rest->data, 0};
    while (rest->length > 0 && !is_one_of(rest->data[0], "+,)") && text_leading_space(*rest) == 0) {
        *rest = text_after(*rest, 1);
        word.length++;
    }
    return word;
}

static bool add_named(struct parser *parser, struct text word)
{
    for (const struct named_piece *named = named_pieces; named < named_pieces + NAMED_COUNT;
         named++) {
        if (!text_is_name(word, named->name))
            continue;
        for (int i = 0; i < named->count; i++)
            knight_piece_add(&parser->pattern->fixed, named->leaps[i].shorter,
                             named->leaps[i].longer);
        return true;
    }
    return PROBLEM_FAIL(parser->problem, PROBLEM_BAD_PARAMETER,
                        "%s has %s, which is no name or leap", parser->name,
                        text_quote(word.length > 0 ? word : parser->rest).text);
}

static bool read_length(const struct parser *parser, struct text word, struct range *length)
{
    struct text low;
    struct text high;
    length->is_swept = range_split(word, &low, &high);
    if (length->is_swept && !parser->may_sweep)
        return PROBLEM_FAIL(parser->problem, PROBLEM_BAD_SYNTAX,
                            "%s has %s, but ranges are for /knight/sweep", parser->name,
                            text_quote(word).text);
    if (!text_whole_number(low, &length->low) || !text_whole_number(high, &length->high))
        return PROBLEM_FAIL(parser->problem,
                            word.length > 0 && is_letter(word.data[0]) ? PROBLEM_BAD_PARAMETER
                                                                       : PROBLEM_BAD_SYNTAX,
                            "%s has %s beside a comma, where a whole number belongs", parser->name,
                            word.length > 0 ? text_quote(word).text : "nothing");
    if (length->low < 0 || length->low > length->high || length->high > KNIGHT_LONGEST_LEAP)
        return PROBLEM_FAIL(parser->problem, PROBLEM_BAD_PARAMETER, "%s has a leap of length %s",
                            parser->name, text_quote(word).text);
    return true;
}

/*
 * How many second lengths go with this first one. Where both are ranges, the second must be the
 * less, so that a triangle of leaps has each once.
 */
static int64_t count_partners(const struct range lengths[2], int64_t first)
{
    struct range second = lengths[1];
    if (lengths[0].is_swept && second.is_swept && second.high >= first)
        second.high = first - 1;
    return second.high < second.low ? 0 : range_size(second);
}

static int64_t count_leaps(const struct range lengths[2])
{
    int64_t count = 0;
    for (int64_t first = lengths[0].low; first <= lengths[0].high; first++)
        count += count_partners(lengths, first);
    return count;
}

static bool add_leap(struct parser *parser, struct range a, struct range b)
{
    struct piece_pattern *pattern = parser->pattern;
    if (a.high == 0 && b.high == 0)
        return PROBLEM_FAIL(parser->problem, PROBLEM_BAD_PARAMETER, "%s has the leap 0,0",
                            parser->name);
    if (!a.is_swept && !b.is_swept) {
        knight_piece_add(&pattern->fixed, (int)a.low, (int)b.low);
        return true;
    }
    struct swept_leap *leap = &pattern->swept[pattern->swept_count++];
    *leap = (struct swept_leap){.lengths = {a, b}};
    leap->size = count_leaps(leap->lengths);
    return leap->size > 0 ||
           PROBLEM_FAIL(parser->problem, PROBLEM_BAD_PARAMETER,
                        "%s has two ranges that give no leap, since the second length must be less "
                        "than the first",
                        parser->name);
}

static bool add_bare_part(struct parser *parser)
{
    struct text *rest = &parser->rest;
    struct text word = take_word(rest);
    if (!take_mark(rest, ','))
        return add_named(parser, word);
    struct range a;
    struct range b;
    if (!read_length(parser, word, &a) || !read_length(parser, take_word(rest), &b))
        return false;
    if (take_mark(rest, ','))
        return PROBLEM_FAIL(parser->problem, PROBLEM_BAD_PARAMETER,
                            "%s has a comma after the leap %d,%d", parser->name, (int)a.low,
                            (int)b.low);
    return add_leap(parser, a, b);
}

/* A part may stand in brackets, and then be called a leaper, as in a picture's title. */
static bool add_part(struct parser *parser)
{
    static const char leaper[] = "-leaper";
    bool is_bracketed = take_mark(&parser->rest, '(');
    if (!add_bare_part(parser))
        return false;
    if (take_mark(&parser->rest, ')') != is_bracketed)
        return PROBLEM_FAIL(parser->problem, PROBLEM_BAD_SYNTAX, "%s has a bracket with no partner",
                            parser->name);
    if (is_bracketed && text_starts_with(parser->rest, leaper))
        parser->rest = text_after(parser->rest, strlen(leaper));
    return true;
}

static bool add_parts(struct parser *parser)
{
    struct text text = parser->rest;
    for (int parts = 0;; parts++) {
        while (take_mark(&parser->rest, '+'))
            continue;
        if (parser->rest.length == 0 && parts > 0)
            return true;
        if (parser->rest.length == 0 || parts == MAX_PIECE_PARTS)
            return PROBLEM_FAIL(parser->problem, PROBLEM_BAD_PARAMETER, "%s has %s, which has %s",
                                parser->name, text_quote(text).text,
                                parts == 0 ? "no leap" : "too many parts");
        if (!add_part(parser))
            return false;
    }
}

bool piece_read(struct text text, const char *name, bool may_sweep, struct piece_pattern *pattern,
                struct problem *problem)
{
    *pattern = (struct piece_pattern){0};
    if (add_parts(&(struct parser){text, name, may_sweep, pattern, problem}))
        return true;
    problem_append(problem, ": a piece is a leap a,b (each from 0 to %d, not both 0) or one of",
                   KNIGHT_LONGEST_LEAP);
    for (int i = 0; i < NAMED_COUNT; i++)
        problem_append(problem, " %s,", named_pieces[i].name);
    problem_append(problem, " or up to %d of those joined by +", MAX_PIECE_PARTS);
    return problem_blame(problem, name);
}

int64_t piece_pattern_size(const struct piece_pattern *pattern)
{
    int64_t size = 1;
    for (int i = 0; i < pattern->swept_count; i++)
        size = combinations_of(size, pattern->swept[i].size);
    return size;
}

struct knight_piece piece_pattern_at(const struct piece_pattern *pattern, int64_t index)
{
    struct knight_piece piece = pattern->fixed;
    for (int i = pattern->swept_count - 1; i >= 0; i--) {
        const struct range *lengths = pattern->swept[i].lengths;
        int64_t leap = take_digit(&index, pattern->swept[i].size);
        int64_t first = lengths[0].low;
        for (; leap >= count_partners(lengths, first); first++)
            leap -= count_partners(lengths, first);
        knight_piece_add(&piece, (int)first, (int)(lengths[1].low + leap));
    }
    return piece;
}

/* A bit for each of the piece's leaps that this name stands for; 0 unless it has them all. */
static unsigned leaps_named(const struct knight_piece *piece, const struct named_piece *named)
{
    unsigned leaps = 0;
    int found = 0;
    for (int i = 0; i < piece->count && found < named->count; i++) {
        if (memcmp(&piece->leaps[i], &named->leaps[found], sizeof piece->leaps[i]) == 0) {
            leaps |= 1U << i;
            found++;
        }
    }
    return found == named->count ? leaps : 0;
}

void piece_write(struct buffer *out, const struct knight_piece *piece, enum piece_style style)
{
    const char *joint = style == PIECE_FOR_TITLE ? " + " : "+";
    unsigned written = 0;
    for (int i = NAMED_COUNT - 1; i >= 0 && style != PIECE_FOR_TABLE; i--) {
        unsigned leaps = leaps_named(piece, &named_pieces[i]);
        if (named_pieces[i].is_only_read || leaps == 0 || (leaps & written) != 0)
            continue;
        buffer_printf(out, "%s%s", written ? joint : "", named_pieces[i].name);
        written |= leaps;
    }
    for (int i = 0; i < piece->count; i++) {
        if (written & 1U << i)
            continue;
        buffer_printf(out, style == PIECE_FOR_TITLE ? "%s(%d,%d)-leaper" : "%s%d,%d",
                      written ? joint : "", piece->leaps[i].shorter, piece->leaps[i].longer);
        written |= 1U << i;
    }
}

void piece_pattern_write(struct buffer *out, const struct piece_pattern *pattern)
{
    piece_write(out, &pattern->fixed, PIECE_FOR_URL);
    for (int i = 0; i < pattern->swept_count; i++) {
        buffer_append_string(out, i > 0 || pattern->fixed.count > 0 ? "+" : "");
        range_write(out, pattern->swept[i].lengths[0]);
        buffer_append_char(out, ',');
        range_write(out, pattern->swept[i].lengths[1]);
    }
}
