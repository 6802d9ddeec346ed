#include "core/quine/cjam/units.h"
#include "core/quine/languages/language.h"

/* Code that turns a program's number into its word. The index wraps, so 3 picks the first. */
static void write_word_choice(struct quine_source *out, const struct cjam_text *words)
{
    for (int i = 0; i < QUINE_PROGRAMS; i++) {
        source_add(out, "%s", i == 0 ? "\"" : ",");
        source_add_escaped(out, words[(i + 2) % QUINE_PROGRAMS], "\"\\");
    }
    source_add(out, "\"',/=");
}

static void write_triple(struct quine_source *sources, const struct lineup *lineup)
{
    for (int i = 0; i < QUINE_PROGRAMS; i++) {
        source_add(&sources[i], "%d _ri^_q+@", lineup->numbers[i]);
        write_word_choice(&sources[i], lineup->words);
        source_add(&sources[i], "?");
    }
}

/* The word is pushed a character at a time, since no string may stand here. */
static void write_mixed(struct quine_source *head, struct quine_source *tail, int number,
                        struct cjam_text word)
{
    source_add(head, "S;%d", number);
    source_add(tail, ":D;q2=si^:N{D(/3/N(f=D`*}{");
    bool plain = word_is_plain(word);
    while (word.length > 0) {
        uint16_t units[2];
        size_t count = take_utf16(&word, units);
        for (size_t i = 0; i < count; i++)
            source_add(tail, plain ? "'%c" : "%dc", units[i]);
    }
    source_add(tail, "}?");
}

const struct language cjam_language = {
    .name = "cjam", .write_triple = write_triple, .write_mixed = write_mixed};
