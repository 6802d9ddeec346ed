#include "handlers/knight/piece.h"

#include "handlers/read/value.h"

#define MAX_TERMS 4
#define MAX_LEAPS_IN_A_NAME 2

_Static_assert(MAX_TERMS *MAX_LEAPS_IN_A_NAME <= KNIGHT_MAX_LEAPS, "every piece must fit");

/* Those with two leaps come last, and are preferred in writing. */
static const struct named_piece {
    const char *name;
    int count;
    struct knight_leap leaps[MAX_LEAPS_IN_A_NAME];
} named_pieces[] = {
    {"wazir", 1, {{0, 1}}},    {"ferz", 1, {{1, 1}}},         {"knight", 1, {{1, 2}}},
    {"camel", 1, {{1, 3}}},    {"giraffe", 1, {{1, 4}}},      {"zebra", 1, {{2, 3}}},
    {"antelope", 1, {{3, 4}}}, {"king", 2, {{0, 1}, {1, 1}}}, {"wildebeest", 2, {{1, 2}, {1, 3}}},
};

#define NAMED_COUNT ((int)(sizeof named_pieces / sizeof named_pieces[0]))

/* Moves past spaces, and past this mark if it is next. */
static bool take_mark(struct text *rest, char mark)
{
    *rest = text_trim(*rest);
    bool found = rest->length > 0 && rest->data[0] == mark;
    if (found)
        *rest = text_trim(text_after(*rest, 1));
    return found;
}

/* What stands before the next space, plus or comma. */
static struct text take_word(struct text *rest)
{
    struct text word = {rest->data, 0};
    while (rest->length > 0 && rest->data[0] != '+' && rest->data[0] != ',' &&
           text_leading_space(*rest) == 0) {
        *rest = text_after(*rest, 1);
        word.length++;
    }
    return word;
}

static bool add_named(struct text word, struct knight_piece *piece, struct problem *problem)
{
    for (const struct named_piece *named = named_pieces; named < named_pieces + NAMED_COUNT;
         named++) {
        if (!text_is_name(word, named->name))
            continue;
        for (int i = 0; i < named->count; i++)
            knight_piece_add(piece, named->leaps[i].shorter, named->leaps[i].longer);
        return true;
    }
    return PROBLEM_FAIL(problem, PROBLEM_BAD_PARAMETER, "piece has %s, which is no name or leap",
                        text_quote(word).text);
}

static bool read_length(struct text word, int *length, struct problem *problem)
{
    int64_t number;
    if (!text_whole_number(word, &number))
        return PROBLEM_FAIL(problem,
                            word.length > 0 && is_letter(word.data[0]) ? PROBLEM_BAD_PARAMETER
                                                                       : PROBLEM_BAD_SYNTAX,
                            "piece has %s beside a comma, where a whole number belongs",
                            word.length > 0 ? text_quote(word).text : "nothing");
    if (number < 0 || number > KNIGHT_LONGEST_LEAP)
        return PROBLEM_FAIL(problem, PROBLEM_BAD_PARAMETER, "piece has a leap of length %s",
                            text_quote(word).text);
    *length = (int)number;
    return true;
}

static bool add_term(struct text *rest, struct knight_piece *piece, struct problem *problem)
{
    struct text word = take_word(rest);
    if (!take_mark(rest, ','))
        return add_named(word, piece, problem);
    int a;
    int b;
    if (!read_length(word, &a, problem) || !read_length(take_word(rest), &b, problem))
        return false;
    if (take_mark(rest, ','))
        return PROBLEM_FAIL(problem, PROBLEM_BAD_PARAMETER,
                            "piece has a comma after the leap %d,%d", a, b);
    if (a == 0 && b == 0)
        return PROBLEM_FAIL(problem, PROBLEM_BAD_PARAMETER, "piece has the leap 0,0");
    knight_piece_add(piece, a, b);
    return true;
}

static bool add_terms(struct text text, struct knight_piece *piece, struct problem *problem)
{
    struct text rest = text;
    for (int terms = 0;; terms++) {
        while (take_mark(&rest, '+'))
            continue;
        if (rest.length == 0 && terms > 0)
            return true;
        if (rest.length == 0 || terms == MAX_TERMS)
            return PROBLEM_FAIL(problem, PROBLEM_BAD_PARAMETER, "piece is %s, which has %s",
                                text_quote(text).text, terms == 0 ? "no leap" : "too many parts");
        if (!add_term(&rest, piece, problem))
            return false;
    }
}

bool piece_read(struct text text, struct knight_piece *piece, struct problem *problem)
{
    *piece = (struct knight_piece){0};
    if (add_terms(text, piece, problem))
        return true;
    problem_append(problem, ": a piece is a leap a,b (each from 0 to %d, not both 0) or one of",
                   KNIGHT_LONGEST_LEAP);
    for (int i = 0; i < NAMED_COUNT; i++)
        problem_append(problem, " %s,", named_pieces[i].name);
    problem_append(problem, " or up to %d of those joined by +", MAX_TERMS);
    return false;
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
    const char *joint = style == PIECE_FOR_URL ? "+" : " + ";
    unsigned written = 0;
    for (int i = NAMED_COUNT - 1; i >= 0; i--) {
        unsigned leaps = leaps_named(piece, &named_pieces[i]);
        if (leaps == 0 || (leaps & written) != 0)
            continue;
        buffer_printf(out, "%s%s", written ? joint : "", named_pieces[i].name);
        written |= leaps;
    }
    for (int i = 0; i < piece->count; i++) {
        if (written & 1U << i)
            continue;
        buffer_printf(out, style == PIECE_FOR_URL ? "%s%d,%d" : "%s(%d,%d)-leaper",
                      written ? joint : "", piece->leaps[i].shorter, piece->leaps[i].longer);
        written |= 1U << i;
    }
}
