#include "core/quine/cjam/units.h"

#include "core/quine/cjam/machine.h"
#include "core/utf8.h"

#define REPLACEMENT 0xFFFD
#define HIGH_SURROGATE 0xD800
#define LOW_SURROGATE 0xDC00
#define FIRST_PAIR 0x10000

void units_append(struct machine *machine, struct units *units, uint16_t unit)
{
    machine_spend(machine, 1);
    if (units->length == units->capacity)
        units->data =
            heap_grow(machine, units->data, &units->capacity, units->length + 1, sizeof unit);
    units->data[units->length++] = unit;
}

size_t take_utf16(struct cjam_text *text, uint16_t out[static 2])
{
    const unsigned char *bytes = (const unsigned char *)text->data;
    uint32_t code = bytes[0];
    size_t length = 1 + (size_t)(code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0);
    if (code >= 0x80 && (length == 1 || length > text->length)) {
        code = REPLACEMENT;
        length = 1;
    } else if (length > 1) {
        code &= 0x7FU >> length;
        for (size_t i = 1; i < length; i++)
            code = code << 6 | (bytes[i] & 0x3FU);
    }
    text->data += length;
    text->length -= length;
    return utf16_encode(code, out);
}

size_t utf16_encode(uint32_t code, uint16_t out[static 2])
{
    if (code < FIRST_PAIR) {
        out[0] = (uint16_t)code;
        return 1;
    }
    out[0] = (uint16_t)(HIGH_SURROGATE + ((code - FIRST_PAIR) >> 10));
    out[1] = (uint16_t)(LOW_SURROGATE + (code & 0x3FF));
    return 2;
}

struct units units_from_utf8(struct machine *machine, struct cjam_text text)
{
    struct units units = {0};
    units.data = heap_grow(machine, NULL, &units.capacity, text.length, sizeof *units.data);
    machine_spend(machine, text.length);
    while (text.length > 0)
        units.length += take_utf16(&text, units.data + units.length);
    return units;
}

static bool is_surrogate(uint32_t unit, uint32_t half)
{
    return (unit & ~0x3FFU) == half;
}

uint32_t utf16_decode(const struct units *units, size_t *next)
{
    uint32_t code = units->data[(*next)++];
    if (is_surrogate(code, HIGH_SURROGATE) && *next < units->length &&
        is_surrogate(units->data[*next], LOW_SURROGATE))
        return FIRST_PAIR + ((code & 0x3FF) << 10) + (units->data[(*next)++] & 0x3FFU);
    return code;
}

size_t units_to_utf8(const struct units *units, char *out)
{
    size_t length = 0;
    for (size_t next = 0; next < units->length;) {
        uint32_t code = utf16_decode(units, &next);
        if (is_surrogate(code, HIGH_SURROGATE) || is_surrogate(code, LOW_SURROGATE))
            code = REPLACEMENT;
        length += utf8_encode(code, out + length);
    }
    return length;
}
