/*
 * Compact JSON, straight into a buffer: a jansson tree would double the cost of a request.
 * `name` is the member's name, which needs no escaping, or NULL in an array and at the top.
 */
#pragma once

#include "handlers/memory/buffer.h"
#include "handlers/text.h"

/* What must stand before a value. The last byte written tells whether that includes a comma. */
static inline void emit_name(struct buffer *out, const char *name)
{
    size_t name_length = name ? strlen(name) : 0;
    char *end = buffer_reserve(out, name_length + sizeof ",\"\":");
    if (!end)
        return;
    if (out->length > 0 && end[-1] != '{' && end[-1] != '[')
        *end++ = ',';
    if (name) {
        *end++ = '"';
        memcpy(end, name, name_length); /* NOLINT(bugprone-not-null-terminated-result) */
        end += name_length;
        *end++ = '"';
        *end++ = ':';
    }
    out->length = (size_t)(end - out->data);
}

/* A value that is JSON already. */
static inline void emit_literal(struct buffer *out, const char *name, const char *literal)
{
    emit_name(out, name);
    buffer_append_string(out, literal);
}

static inline void emit_object(struct buffer *out, const char *name)
{
    emit_literal(out, name, "{");
}

static inline void emit_object_end(struct buffer *out)
{
    buffer_append_char(out, '}');
}

static inline void emit_array(struct buffer *out, const char *name)
{
    emit_literal(out, name, "[");
}

static inline void emit_array_end(struct buffer *out)
{
    buffer_append_char(out, ']');
}

static inline void emit_null(struct buffer *out, const char *name)
{
    emit_literal(out, name, "null");
}

static inline void emit_boolean(struct buffer *out, const char *name, bool value)
{
    emit_literal(out, name, value ? "true" : "false");
}

static inline void emit_integer(struct buffer *out, const char *name, int64_t value)
{
    emit_name(out, name);
    buffer_append_integer(out, value);
}

/* For what is counted from 1, where 0 means that there is none. */
static inline void emit_positive_or_null(struct buffer *out, const char *name, int64_t value)
{
    if (value > 0)
        emit_integer(out, name, value);
    else
        emit_null(out, name);
}

/* Any bytes: what is not UTF-8 becomes U+FFFD. */
void emit_text(struct buffer *out, const char *name, struct text text);

static inline void emit_string(struct buffer *out, const char *name, const char *string)
{
    emit_text(out, name, text_of(string));
}
