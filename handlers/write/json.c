#include "handlers/write/json.h"

static bool is_plain_ascii(char byte)
{
    return (unsigned char)byte >= ' ' && (unsigned char)byte < 0x7f && byte != '"' && byte != '\\';
}

static void append_escape(struct buffer *out, unsigned char byte)
{
    static const char letters[0x80] = {
        ['"'] = '"', ['\\'] = '\\', ['\n'] = 'n', ['\r'] = 'r', ['\t'] = 't'};
    static const char hex[] = "0123456789abcdef";
    const char by_letter[] = {'\\', letters[byte]};
    const char by_number[] = {'\\', 'u', '0', '0', hex[byte >> 4], hex[byte & 15]};
    if (letters[byte])
        buffer_append(out, by_letter, sizeof by_letter);
    else
        buffer_append(out, by_number, sizeof by_number);
}

/* Writes the first character, which is not plain ASCII, and returns the bytes that it took. */
static size_t append_special(struct buffer *out, struct text text)
{
    uint32_t code_point;
    size_t length = utf8_decode(text, &code_point);
    if (length == 0) {
        buffer_append_string(out, "\xef\xbf\xbd");
        return 1;
    }
    if (length == 1)
        append_escape(out, (unsigned char)code_point);
    else
        buffer_append(out, text.data, length);
    return length;
}

void emit_text(struct buffer *out, const char *name, struct text text)
{
    emit_literal(out, name, "\"");
    while (text.length > 0) {
        size_t plain = 0;
        while (plain < text.length && is_plain_ascii(text.data[plain]))
            plain++;
        buffer_append(out, text.data, plain);
        text = text_after(text, plain > 0 ? plain : append_special(out, text));
    }
    buffer_append_char(out, '"');
}
