#include "core/quine/cjam/machine.h"

#include "core/quine/cjam/script.h"

#include <stdarg.h>
#include <stdio.h>

#define OPERATIONS_BETWEEN_POLLS 65536
#define LONGEST_SHOWN_TOKEN 24

/* The token as typed, cut short, with all but printable ASCII spelled out. */
static void spell_token(struct place place, char *out, size_t size)
{
    size_t length = 0;
    out[0] = '\0';
    for (size_t i = place.instruction->start; i < place.instruction->end; i++) {
        unsigned unit = place.script->source.data[i];
        if (length >= LONGEST_SHOWN_TOKEN) {
            (void)snprintf(out + length, size - length, "...");
            return;
        }
        length += (size_t)snprintf(out + length, size - length,
                                   unit >= ' ' && unit <= '~' ? "%c" : "\\u%04X", unit);
    }
}

static int describe_place(struct place place, char *out, size_t size)
{
    if (!place.script)
        return 0;
    char token[LONGEST_SHOWN_TOKEN + sizeof "\\uFFFF..."];
    spell_token(place, token, sizeof token);
    unsigned position = place.instruction->start + 1;
    if (place.script->evaluated_at == 0)
        return snprintf(out, size, "\"%s\" at position %u: ", token, position);
    return snprintf(out, size,
                    "\"%s\" at position %u of a string evaluated at position %u: ", token, position,
                    place.script->evaluated_at);
}

void machine_stop(struct machine *machine, enum cjam_status status, const char *format, ...)
{
    struct cjam_result *result = machine->result;
    int length = describe_place(machine->place, result->message, sizeof result->message);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(result->message + length, sizeof result->message - (size_t)length, format,
                    arguments);
    va_end(arguments);
    result->status = status;
    longjmp(machine->on_stop, 1);
}

void machine_overflow(struct machine *machine)
{
    machine_stop(machine, CJAM_UNSUPPORTED, "integers past 64 bits are not supported");
}

void machine_refuel(struct machine *machine, size_t operations)
{
    if (resources_cancelled(machine->resources))
        machine_stop(machine, CJAM_INTERRUPTED, "the run was cancelled");
    size_t left = machine->fuel + machine->reserve;
    if (operations > left)
        machine_stop(machine, CJAM_OVER_LIMIT, "the run is past its limit of %zu operations",
                     machine->max_operations);
    size_t wanted = operations + OPERATIONS_BETWEEN_POLLS;
    machine->fuel = wanted < left ? wanted : left;
    machine->reserve = left - machine->fuel;
}
