/* The pieces of a typed list: words, the gaps between them, quotes and brackets. */
#pragma once

#include "handlers/text.h"

/* The bracket that would close the one that starts the text, or 0 if none starts it. */
static inline char closing_bracket(struct text text)
{
    int opening = text.length > 0 ? text.data[0] : 0;
    return (char)(opening == '[' ? ']' : opening == '{' ? '}' : opening == '(' ? ')' : '\0');
}

/* All but the first and last bytes. */
static inline struct text inside(struct text text)
{
    return (struct text){text.data + 1, text.length - 2};
}

/* As the "1." of a numbered list does, which is no move. */
static inline bool ends_in_dot(struct text word)
{
    return word.length > 0 && word.data[word.length - 1] == '.';
}

/* Takes off a pair of quotes, if no other stands between them. */
struct text unquoted(struct text text);

/* Without spaces around it, or commas and semicolons after it. */
struct text tidied(struct text text);

struct gap {
    int separators; /* commas and semicolons */
    bool line_break;
};

struct gap skip_gap(struct text *rest);

struct text take_word(struct text *rest);

/* As text_whole_number, and also in full-width digits or as NumPy saves one: 3.0e+00. */
bool word_whole_number(struct text word, int64_t *number);

enum likeness {
    LIKE_TEXT,
    LIKE_NUMBER,
    LIKE_LIST,
};

/* What trimmed text was meant as: 5.5 is a number and "3 5 x" a list, though neither is legal. */
enum likeness likeness_of(struct text text);
