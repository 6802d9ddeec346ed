#include "naive.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"
#include "tests/support/test_context.h"

static struct test_context context;

static struct knight_walk *begin(const struct knight_variant *variant)
{
    const struct knight_budget unlimited = {.work = INT64_MAX, .memory = SIZE_MAX};
    struct knight_walk *walk = knight_walk_create(variant, unlimited, test_context_init(&context));
    ck_assert_ptr_nonnull(walk);
    return walk;
}

static void end(struct knight_walk *walk)
{
    ck_assert_int_eq(knight_walk_status(walk), KNIGHT_OK);
    knight_walk_destroy(walk);
    ck_assert_uint_eq(context.used, 0);
}

static const struct {
    struct knight_variant variant;
    int64_t steps;
    int64_t last;
} published[] = {
    {{{1, {{1, 2}}}, KNIGHT_SPIRAL, KNIGHT_LOWEST, 1}, 2016, 2084}, /* OEIS A316667 */
    {{{1, {{1, 3}}}, KNIGHT_SPIRAL, KNIGHT_LOWEST, 1}, 3723, 7081}, /* A323749, A323750 */
    {{{1, {{2, 3}}}, KNIGHT_SPIRAL, KNIGHT_LOWEST, 1}, 4634, 4698},
    {{{1, {{1, 4}}}, KNIGHT_SPIRAL, KNIGHT_LOWEST, 1}, 13103, 10847},
    {{{1, {{2, 4}}}, KNIGHT_SPIRAL, KNIGHT_LOWEST, 1}, 2016, 8399},
    {{{1, {{1, 12}}}, KNIGHT_SPIRAL, KNIGHT_LOWEST, 1}, 646728, 604328},
    {{{1, {{1, 2}}}, KNIGHT_QUADRANT, KNIGHT_LOWEST, 1}, 2402, 1378},      /* A316588 */
    {{{1, {{1, 2}}}, KNIGHT_SPIRAL, KNIGHT_EUCLIDEAN, 1}, 22326, 25984},   /* A326924 */
    {{{1, {{1, 2}}}, KNIGHT_SPIRAL, KNIGHT_TAXICAB, 1}, 1092367, 1165673}, /* A328908 */
};

START_TEST(a_walk_is_trapped_where_the_oeis_says)
{
    struct knight_walk *walk = begin(&published[_i].variant);
    struct knight_summary summary = knight_summarize(walk, 2000000);
    ck_assert(summary.trapped);
    ck_assert_int_eq(summary.steps, published[_i].steps);
    ck_assert_int_eq(summary.last, published[_i].last);
    end(walk);
}
END_TEST

static void assert_same_neighbours(const struct knight_walk *walk, const struct naive *naive)
{
    struct knight_square squares[KNIGHT_MAX_MOVES];
    size_t count = knight_walk_neighbours(walk, squares);
    size_t on_board = 0;
    for (int i = 0; i < naive->move_count; i++) {
        int64_t number = naive_number(naive->variant.board, naive->at.x + naive->moves[i][0],
                                      naive->at.y + naive->moves[i][1]);
        size_t at = 0;
        while (at < count && squares[at].number < number)
            at++;
        if (number == 0)
            continue;
        on_board++;
        ck_assert(at < count && squares[at].number == number);
        ck_assert(knight_walk_has_visited(walk, squares[at]) == naive_has_visited(naive, number));
    }
    ck_assert_uint_eq(count, on_board);
}

/* Compares every step, and returns the summary that the naive walker comes to. */
static struct knight_summary compare_steps(const struct knight_variant *variant, int64_t limit)
{
    struct naive naive;
    naive_init(&naive, variant, limit + 1);
    struct knight_walk *walk = begin(variant);
    struct knight_summary summary = {.lowest_unvisited = 1};
    for (struct knight_steps steps; knight_walk_next(walk, limit, &steps);) {
        for (size_t i = 0; i < steps.count; i++) {
            struct knight_square square = steps.squares[i];
            bool goes_on = summary.steps++ == 0 || naive_step(&naive);
            if (!goes_on || summary.steps != steps.first + (int64_t)i ||
                square.number != naive.at.number || square.x != naive.at.x ||
                square.y != naive.at.y)
                ck_abort_msg("the walkers part at step %lld", (long long)summary.steps);
            summary.highest = square.number > summary.highest ? square.number : summary.highest;
        }
    }
    assert_same_neighbours(walk, &naive);
    while (naive_has_visited(&naive, summary.lowest_unvisited))
        summary.lowest_unvisited++;
    summary.last = naive.at.number;
    summary.trapped = !naive_step(&naive);
    ck_assert(summary.trapped || summary.steps == limit);
    end(walk);
    naive_finish(&naive);
    return summary;
}

static void assert_agrees_with_naive(const struct knight_variant *variant, int64_t limit)
{
    struct knight_summary expected = compare_steps(variant, limit);
    struct knight_walk *walk = begin(variant);
    struct knight_summary summary = knight_summarize(walk, limit);
    ck_assert_int_eq(summary.steps, expected.steps);
    ck_assert_int_eq(summary.last, expected.last);
    ck_assert_int_eq(summary.highest, expected.highest);
    ck_assert_int_eq(summary.lowest_unvisited, expected.lowest_unvisited);
    ck_assert(summary.trapped == expected.trapped);
    end(walk);

    walk = begin(variant);
    ck_assert_int_eq(knight_find(walk, expected.last, limit), expected.steps);
    end(walk);
}

static struct knight_variant random_variant(struct random *random)
{
    static const uint32_t longest[] = {3, 6, 30, KNIGHT_LONGEST_LEAP};
    static const uint32_t farthest[] = {1, 100, 1000000, KNIGHT_MAX_START};
    struct knight_variant variant = {0};
    variant.board = (enum knight_board)random_below(random, 2);
    variant.rule = (enum knight_rule)random_below(random, 4);
    variant.start = 1 + random_below(random, farthest[random_below(random, 4)]);
    uint32_t spacing = random_below(random, 4) == 0 ? 2 + random_below(random, 30) : 1;
    for (uint32_t leaps = 1 + random_below(random, 6) % 4; leaps > 0; leaps--) {
        uint32_t most = longest[random_below(random, 4)];
        most = most * spacing > KNIGHT_LONGEST_LEAP ? KNIGHT_LONGEST_LEAP / spacing : most;
        uint32_t a = random_below(random, most + 1);
        uint32_t b = 1 + random_below(random, most);
        knight_piece_add(&variant.piece, (int)(a * spacing), (int)(b * spacing));
    }
    return variant;
}

START_TEST(random_walks_agree_with_the_naive_walker)
{
    struct random random = {(uint64_t)_i};
    for (int i = 0; i < 20; i++) {
        struct knight_variant variant = random_variant(&random);
        assert_agrees_with_naive(&variant, 1 + random_below(&random, i == 0 ? 400000 : 40000));
    }
}
END_TEST

static const struct {
    struct knight_variant variant;
    int64_t limit;
} hard_cases[] = {
    {{{1, {{0, 200}}}, KNIGHT_SPIRAL, KNIGHT_LOWEST, 1}, 200000},
    {{{1, {{1, 2}}}, KNIGHT_SPIRAL, KNIGHT_LOWEST, KNIGHT_MAX_START}, 200000},
    {{{1, {{0, 1}}}, KNIGHT_SPIRAL, KNIGHT_TAXICAB, KNIGHT_MAX_START}, 200000},
    {{{1, {{199, 200}}}, KNIGHT_QUADRANT, KNIGHT_CHEBYSHEV, KNIGHT_MAX_START}, 200000},
    {{{1, {{0, 1}}}, KNIGHT_QUADRANT, KNIGHT_LOWEST, 1}, 200000},
    {{{2, {{0, 199}, {0, 200}}}, KNIGHT_QUADRANT, KNIGHT_LOWEST, 1}, 200000},
    /* Long enough that tiles are packed, and opened again. */
    {{{2, {{1, 2}, {1, 3}}}, KNIGHT_SPIRAL, KNIGHT_LOWEST, 1}, 8000000},
    {{{2, {{1, 1}, {1, 3}}}, KNIGHT_SPIRAL, KNIGHT_CHEBYSHEV, 1}, 3000000},
};

START_TEST(hard_cases_agree_with_the_naive_walker)
{
    assert_agrees_with_naive(&hard_cases[_i].variant, hard_cases[_i].limit);
}
END_TEST

START_TEST(a_piece_is_the_same_in_any_order_and_with_repeats)
{
    struct knight_piece piece = {0};
    knight_piece_add(&piece, 6, 2);
    knight_piece_add(&piece, 4, 0);
    knight_piece_add(&piece, 2, 6);
    knight_piece_add(&piece, 2, 4);
    const struct knight_piece expected = {3, {{0, 4}, {2, 4}, {2, 6}}};
    ck_assert_mem_eq(&piece, &expected, sizeof piece);
    ck_assert_int_eq(knight_piece_spacing(&piece), 2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_walk_is_trapped_where_the_oeis_says, 0, COUNT_OF(published));
    tcase_add_loop_test(tests, random_walks_agree_with_the_naive_walker, 0, 16);
    tcase_add_loop_test(tests, hard_cases_agree_with_the_naive_walker, 0, COUNT_OF(hard_cases));
    tcase_add_test(tests, a_piece_is_the_same_in_any_order_and_with_repeats);
}
