#pragma once

#include <stddef.h>
#include <stdint.h>

/* Writes one to four bytes, and returns how many. */
static inline size_t utf8_encode(uint32_t code_point, char out[static 4])
{
    static const unsigned char first_bits[] = {[1] = 0, [2] = 0xc0, [3] = 0xe0, [4] = 0xf0};
    size_t length = code_point < 0x80 ? 1 : code_point < 0x800 ? 2 : code_point < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (code_point & 0x3f));
        code_point >>= 6;
    }
    out[0] = (char)(first_bits[length] | code_point);
    return length;
}
