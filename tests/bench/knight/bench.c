/* The walker beside the naive one, and the cost of the classic step in the handlers. */
#include "tests/core/knight/naive.h"
#include "tests/support/clock.h"
#include "tests/support/sample.h"
#include "tests/support/test_context.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#define ROUNDS 3
#define MOST_STEPS 20000000
#define FEWEST_STEPS_A_ROUND 3000000 /* a shorter walk is repeated */
#define MIB (1024.0 * 1024.0)

static const struct contest {
    const char *name;
    struct knight_variant variant;
    int64_t limit;
} contests[] = {
    {"leap 1,12", {{1, {{1, 12}}}, KNIGHT_SPIRAL, KNIGHT_LOWEST, 1}, MOST_STEPS},
    {"wildebeest", {{2, {{1, 2}, {1, 3}}}, KNIGHT_SPIRAL, KNIGHT_LOWEST, 1}, MOST_STEPS},
    {"wildebeest, quadrant", {{2, {{1, 2}, {1, 3}}}, KNIGHT_QUADRANT, KNIGHT_LOWEST, 1}, 5000000},
    {"leap 99,200", {{1, {{99, 200}}}, KNIGHT_SPIRAL, KNIGHT_LOWEST, 1}, 5000000},
    {"knight, taxicab", {{1, {{1, 2}}}, KNIGHT_SPIRAL, KNIGHT_TAXICAB, 1}, MOST_STEPS},
    {"wildebeest, euclidean", {{2, {{1, 2}, {1, 3}}}, KNIGHT_SPIRAL, KNIGHT_EUCLIDEAN, 1}, 5000000},
};

struct result {
    struct knight_summary summary;
    double seconds;
    double bytes;
};

static struct result run_walker(const struct contest *contest)
{
    struct test_context test;
    const struct knight_budget unlimited = {.work = INT64_MAX, .memory = SIZE_MAX};
    double start = cpu_seconds();
    struct knight_walk *walk =
        knight_walk_create(&contest->variant, unlimited, test_context_init(&test));
    if (!walk)
        abort();
    struct knight_summary summary = knight_summarize(walk, contest->limit);
    knight_walk_destroy(walk);
    return (struct result){summary, cpu_seconds() - start, (double)test.peak};
}

static struct result run_naive(const struct contest *contest)
{
    struct naive naive;
    double start = cpu_seconds();
    naive_init(&naive, &contest->variant, contest->limit);
    struct knight_summary summary = {.steps = 1, .highest = naive.at.number, .lowest_unvisited = 1};
    for (; summary.steps < contest->limit && naive_step(&naive); summary.steps++)
        summary.highest = naive.at.number > summary.highest ? naive.at.number : summary.highest;
    summary.last = naive.at.number;
    while (naive_has_visited(&naive, summary.lowest_unvisited))
        summary.lowest_unvisited++;
    naive_finish(&naive);
    return (struct result){summary, cpu_seconds() - start, (double)summary.highest};
}

static bool agree(struct knight_summary a, struct knight_summary b)
{
    return a.steps == b.steps && a.last == b.last && a.highest == b.highest &&
           a.lowest_unvisited == b.lowest_unvisited;
}

/* The two take turns, and each keeps its best time. */
static bool hold(const struct contest *contest)
{
    struct result walker;
    struct result naive;
    double walker_best = INFINITY;
    double naive_best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        for (int64_t steps = 0; steps < FEWEST_STEPS_A_ROUND; steps += walker.summary.steps) {
            walker = run_walker(contest);
            naive = run_naive(contest);
            if (!agree(walker.summary, naive.summary))
                return false;
            walker_best = fmin(walker_best, walker.seconds);
            naive_best = fmin(naive_best, naive.seconds);
        }
    }
    double steps = (double)walker.summary.steps;
    printf("%-22s %9" PRId64 " %9.1f %9.1f %6.1f %10.2f %10.2f\n", contest->name,
           walker.summary.steps, walker_best * 1e9 / steps, naive_best * 1e9 / steps,
           naive_best / walker_best, walker.bytes / MIB, naive.bytes / MIB);
    return true;
}

/* From the request's target to the reply's bytes, with no socket. */
static bool time_classic_step(void)
{
    enum {
        TARGETS = 2016,
        REQUESTS = 1000 * TARGETS
    };
    static char targets[TARGETS][sizeof "/knight/2016"];
    for (int i = 0; i < TARGETS; i++) {
        if (snprintf(targets[i], sizeof targets[i], "/knight/%d", i * 1009 % TARGETS + 1) < 0)
            return false;
    }
    struct router *router = router_create(&(struct settings){.max_steps = MOST_STEPS}, NULL, NULL);
    bool answered = router != NULL;
    double start = cpu_seconds();
    for (int i = 0; answered && i < REQUESTS; i++)
        answered = answer_ends_with(router, targets[i % TARGETS], (struct text){0}, "}\n");
    printf("\nGET /knight/{n}, from target to reply: %.0f ns\n",
           (cpu_seconds() - start) * 1e9 / REQUESTS);
    router_destroy(router);
    return answered;
}

int main(void)
{
    printf("%-22s %9s %9s %9s %6s %10s %10s\n", "walk (CPU time a step)", "steps", "walker ns",
           "naive ns", "ratio", "walker MiB", "naive MiB");
    for (size_t i = 0; i < sizeof contests / sizeof contests[0]; i++) {
        if (!hold(&contests[i])) {
            printf("%s: the walkers disagree\n", contests[i].name);
            return EXIT_FAILURE;
        }
    }
    return time_classic_step() ? EXIT_SUCCESS : EXIT_FAILURE;
}
