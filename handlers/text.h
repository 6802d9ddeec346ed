/* Slices of bytes, usually UTF-8, that belong to someone else and need not end in NUL. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct text {
    const char *data;
    size_t length;
};

static inline struct text text_of(const char *string)
{
    return (struct text){string, strlen(string)};
}

/* All but the first `count` bytes, which the text must have. */
static inline struct text text_after(struct text text, size_t count)
{
    return (struct text){text.data + count, text.length - count};
}

static inline bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static inline bool is_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

static inline bool is_line_end(char byte)
{
    return byte == '\n' || byte == '\r';
}

static inline bool is_one_of(char byte, const char *bytes)
{
    return byte != '\0' && strchr(bytes, byte);
}

static inline int lower_case(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

/* The bytes of the white space character that the text starts with (no-break spaces too), or 0. */
size_t text_leading_space(struct text text);

struct text text_trim(struct text text);

/* Ignores the case of ASCII letters. */
bool text_starts_with(struct text text, const char *prefix);

/* Whether the text is this name, as people type names: in any case, with spaces around it. */
bool text_is_name(struct text text, const char *name);

/*
 * Moves what stands before the next separator from `rest` to `piece`. Returns false once the last
 * piece is gone: "a,,b" has three pieces, "" has one, and a text whose data is NULL has none.
 */
bool text_split(struct text *rest, char separator, struct text *piece);

/* CR LF is one. */
size_t text_count_line_ends(struct text text);

/* The bytes of the character that the text starts with, or 0 if that is not valid UTF-8. */
size_t utf8_decode(struct text text, uint32_t *code_point);

/* How many bytes from the start are valid UTF-8. */
size_t utf8_valid_length(struct text text);

/* A user's text made fit for a message: in quotes, cut short, control characters spelled out. */
struct quotation {
    char text[96];
};

struct quotation text_quote(struct text text);
