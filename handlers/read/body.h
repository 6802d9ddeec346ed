/* What a body holds. Content-Type is never asked: curl and fetch both send a wrong one. */
#pragma once

#include "handlers/problem.h"
#include "handlers/text.h"

enum body_shape {
    BODY_EMPTY,
    BODY_OBJECT, /* meant as a JSON object, though it may be a broken one */
    BODY_FORM,
    BODY_BARE, /* anything else: a JSON array, {3, 5, 6}, a file of lines */
};

enum body_shape body_shape(struct text text);

/* Up to the first line ending of any kind. */
static inline struct text body_first_line(struct text text)
{
    size_t length = 0;
    while (length < text.length && !is_line_end(text.data[length]))
        length++;
    return (struct text){text.data, length};
}

/* Takes the first line and its ending off the text, and returns the line. */
static inline struct text take_line(struct text *rest)
{
    struct text line = body_first_line(*rest);
    *rest = text_after(*rest, line.length);
    bool has_both = rest->length > 1 && rest->data[0] == '\r' && rest->data[1] == '\n';
    *rest = text_after(*rest, has_both ? 2 : rest->length > 0);
    return line;
}

/* Whether two texts differ in no more than the case of ASCII letters. */
static inline bool texts_match(struct text one, struct text other)
{
    if (one.length != other.length)
        return false;
    size_t at = 0;
    while (at < one.length && lower_case(one.data[at]) == lower_case(other.data[at]))
        at++;
    return at == one.length;
}

/* Whether the text is this name, which is in lower case. Unlike text_is_name, it does not trim. */
static inline bool text_spells(struct text text, const char *name)
{
    size_t at = 0;
    while (at < text.length && name[at] != '\0' && lower_case(text.data[at]) == name[at])
        at++;
    return at == text.length && name[at] == '\0';
}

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

/* Without a Markdown code fence around it, or a comment line above JSON. No line moves up. */
struct text body_unwrapped(struct text text);

/* Whether an object closes on the first line and more lines follow, as in JSON Lines. */
bool body_has_object_lines(struct text text);

/* Adds to a syntax problem what a shell or editor did to the quotes, if it looks like that. */
void body_explain_quotes(struct text text, struct problem *problem);
