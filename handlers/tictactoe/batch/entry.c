#include "handlers/tictactoe/batch/entry.h"

#include "handlers/write/json.h"

#include <stdio.h>
#include <stdlib.h>

void entry_add_label(struct entry *entry, struct text part)
{
    part = text_trim(part);
    if (part.length > 0)
        entry_begin_label_part(entry);
    buffer_append(&entry->label, part.data, part.length);
}

static void emit_member(struct buffer *out, struct text name, struct value value);

/* With 15 digits where they give the same number back, so that 0.1 stays as it was sent. */
static void emit_real(struct buffer *out, double real)
{
    char digits[32];
    bool is_short =
        snprintf(digits, sizeof digits, "%.15g", real) > 0 && strtod(digits, NULL) == real;
    emit_name(out, NULL);
    buffer_printf(out, "%.*g", is_short ? 15 : 17, real);
}

static void emit_value(struct buffer *out, struct value value)
{
    json_t *json = value.json;
    if (value.text.data) {
        emit_text(out, NULL, value.text);
    } else if (json_is_integer(json)) {
        emit_integer(out, NULL, json_integer_value(json));
    } else if (json_is_real(json)) {
        emit_real(out, json_real_value(json));
    } else if (json_is_array(json)) {
        emit_array(out, NULL);
        for (size_t i = 0; i < json_array_size(json); i++)
            emit_value(out, value_of_json(json_array_get(json, i)));
        emit_array_end(out);
    } else if (json_is_object(json)) {
        const char *name;
        json_t *member;
        emit_object(out, NULL);
        json_object_foreach (json, name, member)
            emit_member(out, text_of(name), value_of_json(member));
        emit_object_end(out);
    } else {
        emit_literal(out, NULL, !json ? "null" : json_is_true(json) ? "true" : "false");
    }
}

/* The name needs escaping, so it is written as a value, and the comma after it made a colon. */
static void emit_member(struct buffer *out, struct text name, struct value value)
{
    emit_text(out, NULL, name);
    size_t comma = out->length;
    emit_value(out, value);
    if (!out->failed)
        out->data[comma] = ':';
}

void entry_add_field(struct entry *entry, struct text name, struct value value)
{
    entry->has_fields = true;
    emit_member(&entry->fields, name, value);
}
