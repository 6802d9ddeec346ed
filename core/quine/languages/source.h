/* Writing a program's source, and words within it. */
#pragma once

#include "core/quine/quine.h"

void source_clear(struct quine_source *source);

/* What does not fit is dropped, and source_fits is false from then on. */
__attribute__((format(printf, 2, 3))) void source_add(struct quine_source *source,
                                                      const char *format, ...);

bool source_fits(const struct quine_source *source);

/* With a backslash before each of the `special` characters. */
void source_add_escaped(struct quine_source *source, struct cjam_text word, const char *special);

/* The same, with bytes past ASCII in octal. */
void source_add_ascii(struct quine_source *source, struct cjam_text word, const char *special);

struct spelling {
    const char *before_quote;
    const char *before_bytes;
    const char *after_bytes;
};

/* A plain word in single quotes; any other as the values of its bytes, with commas between. */
void source_add_word(struct quine_source *source, struct cjam_text word, struct spelling spelling);

/* Letters, digits and spaces alone, which mean nothing special in any language's strings. */
bool word_is_plain(struct cjam_text word);

bool word_is_ascii(struct cjam_text word);

bool words_are_ascii(const struct cjam_text words[QUINE_PROGRAMS]);
