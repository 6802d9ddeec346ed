#include "handlers/read/encoding.h"

#include "core/utf8.h"

static uint32_t unit_at(struct text bytes, size_t at, bool big_endian)
{
    uint32_t first = (unsigned char)bytes.data[at];
    uint32_t second = (unsigned char)bytes.data[at + 1];
    return big_endian ? first << 8 | second : second << 8 | first;
}

static bool read_utf16(struct text bytes, bool big_endian, struct arena *arena, struct text *text,
                       struct problem *problem)
{
    if (bytes.length % 2 != 0)
        return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                            "the body starts as UTF-16, but has an odd number of bytes");
    char *out = arena_allocate(arena, bytes.length / 2 * 3 + 1);
    if (!out)
        return problem_interrupted(problem);
    size_t length = 0;
    for (size_t at = 2; at < bytes.length; at += 2) {
        uint32_t code_point = unit_at(bytes, at, big_endian);
        if ((code_point & 0xf800) == 0xd800) {
            uint32_t low = at + 2 < bytes.length ? unit_at(bytes, at + 2, big_endian) : 0;
            if (code_point >= 0xdc00 || (low & 0xfc00) != 0xdc00)
                return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                                    "the body starts as UTF-16, but has half a surrogate pair at "
                                    "byte %zu",
                                    at + 1);
            code_point = 0x10000 + ((code_point & 0x3ff) << 10 | (low & 0x3ff));
            at += 2;
        }
        length += utf8_encode(code_point, out + length);
    }
    *text = (struct text){out, length};
    return true;
}

bool read_encoded_text(struct text bytes, struct arena *arena, struct text *text,
                       struct problem *problem)
{
    bool big_endian = text_starts_with(bytes, "\xfe\xff");
    if (big_endian || text_starts_with(bytes, "\xff\xfe")) {
        if (!read_utf16(bytes, big_endian, arena, text, problem))
            return false;
    } else {
        *text = text_starts_with(bytes, "\xef\xbb\xbf") ? text_after(bytes, 3) : bytes;
    }
    const char *nul = memchr(text->data, '\0', text->length);
    size_t valid = nul ? (size_t)(nul - text->data) : utf8_valid_length(*text);
    if (valid == text->length)
        return true;
    return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                        "the body has the byte 0x%02X on line %zu, which is not UTF-8 text: save "
                        "it as UTF-8, or as UTF-16 with a byte order mark",
                        (unsigned char)text->data[valid],
                        1 + text_count_line_ends((struct text){text->data, valid}));
}
