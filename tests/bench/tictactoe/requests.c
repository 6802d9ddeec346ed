/* Whole requests on 3 by 3, from the body's text to the reply's JSON, with no socket. */
#include "tests/core/tictactoe/naive.h"
#include "tests/support/clock.h"
#include "tests/support/sample.h"
#include "tests/support/test_context.h"

#include <stdio.h>

#define GAMES_A_FIGURE 400000
#define DIFFERENT_REQUESTS 1000

struct form {
    const char *name;
    const char *start;
    const char *before_game;
    const char *after_game;
    const char *between_games;
    const char *end;
};

/* Random games of this many moves. The text is valid until the buffer changes. */
static struct text write_games(struct buffer *out, const struct form *form, int games, int rounds,
                               struct random *random)
{
    size_t start = out->length;
    buffer_append_string(out, form->start);
    for (int game = 0; game < games; game++) {
        int moves[9];
        shuffle_cells(random, 9, moves);
        buffer_printf(out, "%s%s", game > 0 ? form->between_games : "", form->before_game);
        for (int i = 0; i < rounds; i++)
            buffer_printf(out, "%s%d", i > 0 ? "," : "", moves[i]);
        buffer_append_string(out, form->after_game);
    }
    buffer_append_string(out, form->end);
    if (out->failed)
        abort();
    return (struct text){out->data + start, out->length - start};
}

/* As the server does it. Aborts unless the reply ends as expected. */
static void post(const struct router *router, const char *target, struct text body,
                 const char *ending)
{
    if (!answer_ends_with(router, target, body, ending))
        abort();
}

static void bench_batches(const struct router *router, struct buffer *buffer)
{
    static const int sizes[] = {400, 4000, 40000};
    static const struct form forms[] = {
        {"one game a line", "", "", "\n", "", ""},
        {"CSV with header and names", "name,moves\r\n", "Ann,", "\r\n", "", ""},
        {"JSON arrays", "{\"games\":[", "[", "]", ",", "]}"},
    };
    struct random random = {1};
    printf("\nA batch of 3 by 3 games of nine moves, in millions of games a CPU second\n%-26s",
           "games in the batch");
    for (size_t size = 0; size < sizeof sizes / sizeof sizes[0]; size++)
        printf(" %7d", sizes[size]);
    for (size_t form = 0; form < sizeof forms / sizeof forms[0]; form++) {
        printf("\n%-26s", forms[form].name);
        for (size_t size = 0; size < sizeof sizes / sizeof sizes[0]; size++) {
            double seconds = 0;
            for (int games = 0; games < GAMES_A_FIGURE; games += sizes[size]) {
                buffer->length = 0;
                struct text body = write_games(buffer, &forms[form], sizes[size], 9, &random);
                seconds -= cpu_seconds();
                post(router, "/tictactoe/batch", body, "\"invalid\":0}}\n");
                seconds += cpu_seconds();
            }
            printf(" %7.2f", GAMES_A_FIGURE / seconds / 1e6);
        }
    }
    printf("\n");
}

static void bench_single(const struct router *router, struct buffer *buffer, const char *target,
                         int rounds)
{
    static const struct form form = {"JSON", "{\"moves\":[", "", "", "", "]}"};
    struct random random = {1};
    size_t length = 0;
    buffer->length = 0;
    for (int i = 0; i < DIFFERENT_REQUESTS; i++)
        length = write_games(buffer, &form, 1, rounds, &random).length;
    double start = cpu_seconds();
    for (size_t i = 0; i < GAMES_A_FIGURE; i++)
        post(router, target, (struct text){buffer->data + i % DIFFERENT_REQUESTS * length, length},
             "}\n");
    printf("%-20s %5d %7.2f\n", target, rounds, (cpu_seconds() - start) / GAMES_A_FIGURE * 1e6);
}

int main(void)
{
    struct test_context test;
    struct buffer buffer;
    buffer_init(&buffer, test_context_init(&test));
    struct router *router = router_create(&(struct settings){.max_steps = 1}, NULL, NULL);
    if (!router)
        abort();
    bench_batches(router, &buffer);
    printf("\nOne POST of {\"moves\":[...]}\n%-20s %5s %7s\n", "route", "moves", "CPU us");
    bench_single(router, &buffer, "/tictactoe", 9);
    bench_single(router, &buffer, "/tictactoe", 2);
    bench_single(router, &buffer, "/tictactoe/analysis", 2);
    router_destroy(router);
    buffer_clear(&buffer);
}
