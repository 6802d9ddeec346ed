#include "core/quine/cjam/print.h"

#include "core/quine/cjam/machine.h"
#include "core/quine/cjam/script.h"

/* What is printed must still be encoded for the caller, at up to six bytes a character. */
#define OUTPUT_COST 6

void write_unit(struct machine *machine, struct units *out, uint16_t unit)
{
    if (out == &machine->output) {
        if (out->length == CJAM_MAX_OUTPUT)
            machine_stop(machine, CJAM_OVER_LIMIT, "the output is past its limit of %d characters",
                         CJAM_MAX_OUTPUT);
        machine_spend(machine, OUTPUT_COST);
    }
    units_append(machine, out, unit);
}

static void write_digits(struct machine *machine, struct units *out, uint64_t number)
{
    if (number >= 10)
        write_digits(machine, out, number / 10);
    write_unit(machine, out, (uint16_t)('0' + number % 10));
}

void write_text(struct machine *machine, struct units *out, struct value value)
{
    machine_spend(machine, 1);
    if (value.type == CHARACTER) {
        write_unit(machine, out, (uint16_t)value.number);
    } else if (value.type == INTEGER) {
        if (value.number < 0)
            write_unit(machine, out, '-');
        write_digits(machine, out, magnitude(value.number));
    } else if (value.type == ARRAY) {
        for (size_t i = 0; i < value.array->length; i++)
            write_text(machine, out, value.array->items[i]);
    } else {
        const struct instruction *block = &value.script->instructions[value.instruction];
        for (size_t i = block->start; i < block->end; i++)
            write_unit(machine, out, value.script->source.data[i]);
    }
}

/* A backslash is doubled only where the parser would otherwise take it for an escape. */
static void write_quoted(struct machine *machine, struct units *out, const struct array *string)
{
    write_unit(machine, out, '"');
    for (size_t i = 0; i < string->length; i++) {
        int64_t unit = string->items[i].number;
        int64_t next = i + 1 < string->length ? string->items[i + 1].number : '"';
        if (unit == '"' || (unit == '\\' && (next == '"' || next == '\\')))
            write_unit(machine, out, '\\');
        write_unit(machine, out, (uint16_t)unit);
    }
    write_unit(machine, out, '"');
}

void write_representation(struct machine *machine, struct units *out, struct value value)
{
    if (value_is_string(machine, value)) {
        write_quoted(machine, out, value.array);
    } else if (value.type == ARRAY) {
        for (size_t i = 0; i < value.array->length; i++) {
            write_unit(machine, out, i == 0 ? '[' : ' ');
            write_representation(machine, out, value.array->items[i]);
        }
        write_unit(machine, out, ']');
    } else {
        if (value.type == CHARACTER)
            write_unit(machine, out, '\'');
        write_text(machine, out, value);
    }
}
