/* What the quine routes share. */
#pragma once

#include "core/quine/quine.h"
#include "handlers/read/value.h"
#include "handlers/route.h"

/* The default triple, which is generated once at start-up. */
struct default_triple {
    struct quine_source sources[QUINE_PROGRAMS];
};

extern const char *const program_names[];
extern const struct quine_order default_order;

/* Three words, as a JSON array or joined by commas. If the value is absent, `words` stays. */
bool read_words(struct value value, struct cjam_text words[QUINE_PROGRAMS],
                struct problem *problem);

/* One language, or three. If the text is absent, `languages` stays as it is. */
bool read_languages(struct text text, int languages[QUINE_PROGRAMS], struct problem *problem);

/* A JSON array of three strings. `name` is its member's, for the problem. */
bool read_three_strings(struct value value, const char *name,
                        struct cjam_text strings[QUINE_PROGRAMS], struct problem *problem);

handler quine_get_triple, quine_get_source, quine_run, quine_verify;

static inline struct text text_from_core(struct cjam_text text)
{
    return (struct text){text.data, text.length};
}

static inline struct cjam_text text_for_core(struct text text)
{
    return (struct cjam_text){text.data, text.length};
}
