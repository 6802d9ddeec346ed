#include "handlers/tictactoe/notation.h"

#include "handlers/write/json.h"

const char *const notation_names[] = {"cell", "a1", "xy", "rowcol", NULL};

static void emit_coordinates(struct buffer *out, const char *name, int cell,
                             struct tictactoe_rules rules, struct notation notation)
{
    int x = (cell - 1) % rules.width;
    int y = (cell - 1) / rules.width;
    if (notation.kind == NOTATION_A1) {
        emit_literal(out, name, "\"");
        buffer_append_char(out, (char)('a' + x));
        buffer_append_integer(out, rules.height - y);
        buffer_append_char(out, '"');
    } else {
        emit_array(out, name);
        emit_integer(out, NULL, (notation.kind == NOTATION_XY ? x : y) + notation.base);
        emit_integer(out, NULL, (notation.kind == NOTATION_XY ? y : x) + notation.base);
        emit_array_end(out);
    }
}

void emit_cell(struct buffer *out, const char *name, int cell, struct tictactoe_rules rules,
               struct notation notation)
{
    if (cell == 0)
        emit_null(out, name);
    else if (notation.kind <= NOTATION_CELL)
        emit_integer(out, name, cell - 1 + notation.base);
    else
        emit_coordinates(out, name, cell, rules, notation);
}
