/* GET /quine and GET /quine/{program}: generates a triple for given words and languages. */
#include "handlers/quine/quine.h"
#include "handlers/read/options.h"
#include "handlers/write/json.h"

struct order_options {
    struct text language;
    struct value words;
};

static const struct option_spec order_options[] = {
    {.name = "language", .type = OPTION_TEXT, .offset = offsetof(struct order_options, language)},
    {.name = "words", .type = OPTION_VALUE, .offset = offsetof(struct order_options, words)},
    {0},
};

struct triple {
    struct quine_order order;
    const struct quine_source *sources; /* the prepared ones, or `generated` */
    struct quine_source generated[QUINE_PROGRAMS];
};

static bool is_default(const struct quine_order *order)
{
    for (int i = 0; i < QUINE_PROGRAMS; i++) {
        if (order->languages[i] != default_order.languages[i] ||
            !cjam_texts_equal(order->words[i], default_order.words[i]))
            return false;
    }
    return true;
}

static bool make_triple(const struct request *request, struct response *response,
                        struct triple *triple)
{
    struct problem *problem = &response->problem;
    struct order_options options = {0};
    triple->order = default_order;
    if (!options_read(request, order_options, &options, problem))
        return false;
    if (!read_languages(options.language, triple->order.languages, problem))
        return problem_blame(problem, "language");
    if (!read_words(options.words, triple->order.words, problem))
        return problem_blame(problem, "words");
    if (is_default(&triple->order)) {
        triple->sources = ((const struct default_triple *)request->state)->sources;
        return true;
    }
    triple->sources = triple->generated;
    return quine_generate(&triple->order, triple->generated) ||
           PROBLEM_FAIL(problem, PROBLEM_INTERNAL, "a source is longer than its buffer");
}

void quine_get_triple(const struct request *request, struct response *response)
{
    struct triple triple;
    if (!make_triple(request, response, &triple))
        return;
    struct buffer *out = &response->body;
    size_t score = 0;
    emit_object(out, NULL);
    emit_array(out, "programs");
    for (int i = 0; i < QUINE_PROGRAMS; i++) {
        const struct quine_source *source = &triple.sources[i];
        emit_object(out, NULL);
        emit_string(out, "name", program_names[i]);
        emit_string(out, "language", quine_language_name(triple.order.languages[i]));
        emit_text(out, "word", text_from_core(triple.order.words[i]));
        emit_text(out, "source", (struct text){source->text, source->length});
        emit_integer(out, "bytes", (int64_t)source->length);
        struct quine_usage usage = quine_usage_of(&triple.order, i);
        emit_string(out, "file", usage.file);
        emit_string(out, "run", usage.command);
        emit_object_end(out);
        score += source->length;
    }
    emit_array_end(out);
    emit_integer(out, "bytes", (int64_t)score);
    emit_object_end(out);
}

void quine_get_source(const struct request *request, struct response *response)
{
    int program = 0;
    while (program < QUINE_PROGRAMS && !text_is_name(request->argument, program_names[program]))
        program++;
    if (program == QUINE_PROGRAMS) {
        problem_set(&response->problem, PROBLEM_NO_SUCH_ROUTE,
                    "there is no program %s: the programs are /quine/A, /quine/B and /quine/C",
                    text_quote(request->argument).text);
        return;
    }
    struct triple triple;
    if (!make_triple(request, response, &triple))
        return;
    response->content_type = "text/plain; charset=utf-8";
    buffer_append(&response->body, triple.sources[program].text, triple.sources[program].length);
}
