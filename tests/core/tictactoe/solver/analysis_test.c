#include "tests/core/tictactoe/naive.h"
#include "tests/support/suite.h"
#include "tests/support/test_context.h"

#include <stdlib.h>

static const struct tictactoe_rules classic = {3, 3, 3};

static struct tictactoe_game empty_game(struct tictactoe_rules rules)
{
    struct tictactoe_game game;
    tictactoe_start(&game, rules);
    return game;
}

static struct tictactoe_analysis analyse(struct tictactoe_question question)
{
    struct test_context test;
    struct tictactoe_analysis analysis;
    if (tictactoe_analyse(question, test_context_init(&test), &analysis) != TICTACTOE_ANALYSED ||
        test.used > 0)
        ck_abort_msg("the analysis failed, or kept memory");
    return analysis;
}

typedef int scorer(struct naive_board *board, int cell);

static int alpha_beta(struct naive_board *board, int cell)
{
    return naive_alpha_beta(board, cell, &(int64_t){INT64_MAX});
}

static void compare(const struct tictactoe_game *game, const struct tictactoe_book *book,
                    scorer *score)
{
    struct tictactoe_analysis analysis =
        analyse((struct tictactoe_question){.game = game, .book = book});
    struct naive_board board = naive_board_of(game);
    int cells = tictactoe_cells(game->rules);
    int count = 0;
    int best = -NAIVE_WIN;
    bool same = analysis.option_count == (tictactoe_next(game) ? cells - game->rounds : 0);
    for (int cell = 1; same && count < analysis.option_count; cell++) {
        if (game->marks[cell - 1])
            continue;
        struct tictactoe_option option = analysis.options[count++];
        int expected = score(&board, cell);
        best = expected > best ? expected : best;
        same = option.cell == cell && naive_score(option.outcome) == expected &&
               (expected != 0 || option.outcome.plies == 0) &&
               option.best == (expected == naive_score(analysis.outcome));
    }
    if (!same || (count > 0 && naive_score(analysis.outcome) != best))
        ck_abort_msg("%d,%d,%d differs after %d rounds", game->rules.width, game->rules.height,
                     game->rules.k, game->rounds);
}

/* Returns how many positions there are. */
static int compare_all_positions(struct tictactoe_rules rules, const struct tictactoe_book *book)
{
    uint8_t marks[TICTACTOE_MAX_ANALYSED_CELLS + 1] = {0};
    int count = 0;
    while (marks[tictactoe_cells(rules)] == 0) {
        struct tictactoe_game game;
        if (tictactoe_set_up(&game, rules, marks) == TICTACTOE_REACHABLE) {
            compare(&game, book, naive_minimax);
            count++;
        }
        for (int i = 0; ++marks[i] == 3; i++)
            marks[i] = 0;
    }
    return count;
}

START_TEST(every_classic_position_agrees_with_minimax_by_search_and_by_book)
{
    struct test_context test;
    const struct context *context = test_context_init(&test);
    struct tictactoe_book *book = tictactoe_book_create(context);
    ck_assert_ptr_nonnull(book);
    ck_assert_int_eq(compare_all_positions(classic, NULL), 5478);
    ck_assert_int_eq(compare_all_positions(classic, book), 5478);

    struct tictactoe_game game = empty_game(classic);
    ck_assert_int_eq(analyse((struct tictactoe_question){.game = &game, .book = book}).nodes, 0);
    game = empty_game((struct tictactoe_rules){3, 3, 2});
    compare(&game, book, naive_minimax);
    context_release(context, book);
    ck_assert_uint_eq(test.used, 0);
}
END_TEST

START_TEST(every_position_of_the_smaller_boards_agrees_with_minimax)
{
    for (struct tictactoe_rules rules = {0}; next_rules(&rules, 7);)
        ck_assert_int_gt(compare_all_positions(rules, NULL), 1);
}
END_TEST

static void compare_late(struct tictactoe_rules rules, struct random *random, int empty,
                         scorer *score)
{
    struct tictactoe_game game = empty_game(rules);
    play_quietly(&game, random, tictactoe_cells(rules) - empty);
    /* With k of 1 or 2, no game lasts long, and alpha-beta soon sees the end. */
    if (tictactoe_cells(rules) - game.rounds <= empty || rules.k == 1)
        compare(&game, NULL, score);
}

START_TEST(late_positions_of_every_board_agree_with_minimax)
{
    struct random random = {2};
    for (struct tictactoe_rules rules = {0}; next_rules(&rules, TICTACTOE_MAX_ANALYSED_CELLS);) {
        for (int empty = 1; empty <= 7; empty++)
            compare_late(rules, &random, empty, naive_minimax);
    }
}
END_TEST

static const struct tictactoe_rules rich_boards[] = {
    {4, 3, 3}, {4, 4, 3}, {4, 4, 4}, {5, 4, 4}, {5, 5, 3},  {5, 5, 4},
    {6, 4, 4}, {3, 8, 3}, {8, 3, 4}, {7, 3, 4}, {12, 2, 3}, {19, 1, 3},
};

START_TEST(earlier_positions_agree_with_alpha_beta)
{
    struct random random = {(uint64_t)_i};
    for (int trial = 0; trial < 16; trial++)
        compare_late(rich_boards[_i], &random, 8 + trial % 4, alpha_beta);
}
END_TEST

static int score_of(const struct tictactoe_game *game)
{
    return naive_score(analyse((struct tictactoe_question){.game = game}).outcome);
}

/* This reaches the openings, where no naive search ends. */
START_TEST(each_option_follows_from_the_analysis_of_the_next_position)
{
    struct random random = {(uint64_t)_i};
    struct tictactoe_game game = empty_game(rich_boards[_i]);
    for (int rounds = 2; rounds < 10; rounds++) {
        play_quietly(&game, &random, rounds);
        struct tictactoe_analysis analysis = analyse((struct tictactoe_question){.game = &game});
        for (int i = rounds % 3; i < analysis.option_count; i += 3) {
            struct tictactoe_game next = game;
            ck_assert_int_eq(tictactoe_play(&next, analysis.options[i].cell), TICTACTOE_PLAYED);
            int reply = next.winner ? -NAIVE_WIN : score_of(&next);
            ck_assert_int_eq(naive_score(analysis.options[i].outcome),
                             -reply + (reply > 0) - (reply < 0));
        }
    }
}
END_TEST

static const struct {
    struct tictactoe_rules rules;
    enum tictactoe_value value;
} published[] = {
    {{3, 3, 3}, TICTACTOE_DRAW}, {{4, 4, 4}, TICTACTOE_DRAW}, {{5, 4, 4}, TICTACTOE_DRAW},
    {{5, 5, 4}, TICTACTOE_DRAW}, {{4, 3, 3}, TICTACTOE_WIN},  {{4, 4, 3}, TICTACTOE_WIN},
};

START_TEST(empty_boards_have_their_published_values)
{
    struct tictactoe_game game = empty_game(published[_i].rules);
    ck_assert_int_eq(analyse((struct tictactoe_question){.game = &game}).outcome.value,
                     published[_i].value);
}
END_TEST

/* By strategy stealing: a spare mark never hurts, so the second player can have no forced win. */
START_TEST(the_first_player_loses_on_no_empty_board)
{
    for (struct tictactoe_rules rules = {0}; next_rules(&rules, TICTACTOE_MAX_ANALYSED_CELLS);) {
        struct tictactoe_game game = empty_game(rules);
        struct tictactoe_analysis analysis = analyse((struct tictactoe_question){.game = &game});
        ck_assert_int_ge(analysis.outcome.value, TICTACTOE_DRAW);
        ck_assert_int_lt(analysis.nodes, TICTACTOE_MAX_NODES / 10);
        if (rules.k <= 2 && tictactoe_cells(rules) > 2)
            ck_assert_int_eq(naive_score(analysis.outcome), NAIVE_WIN - (2 * rules.k - 1));
    }
}
END_TEST

static int sign_of(int score)
{
    return (score > 0) - (score < 0);
}

static int best_score(struct naive_board *board)
{
    int best = -NAIVE_WIN;
    for (int cell = 1; cell <= tictactoe_cells(board->rules); cell++) {
        int score = board->marks[cell - 1] ? best : alpha_beta(board, cell);
        best = score > best ? score : best;
    }
    return best;
}

START_TEST(a_mistake_is_a_move_that_lowers_its_players_value)
{
    static const struct tictactoe_rules boards[] = {{3, 3, 3}, {5, 2, 3}, {2, 5, 3}, {6, 1, 2}};
    struct random random = {(uint64_t)_i};
    struct tictactoe_game game = empty_game(boards[_i % COUNT_OF(boards)]);
    int moves[TICTACTOE_MAX_CELLS];
    shuffle_cells(&random, tictactoe_cells(game.rules), moves);
    struct tictactoe_mistake expected[TICTACTOE_MAX_ANALYSED_CELLS];
    int count = 0;
    for (int round = 1; tictactoe_next(&game); round++) {
        struct naive_board board = naive_board_of(&game);
        int before = sign_of(best_score(&board));
        int after = sign_of(alpha_beta(&board, moves[round - 1]));
        if (after < before)
            expected[count++] = (struct tictactoe_mistake){round, moves[round - 1], before, after};
        ck_assert_int_eq(tictactoe_play(&game, moves[round - 1]), TICTACTOE_PLAYED);
    }
    struct tictactoe_analysis analysis =
        analyse((struct tictactoe_question){.game = &game, .mistakes = true});
    ck_assert_int_eq(analysis.mistake_count, count);
    ck_assert_mem_eq(analysis.mistakes, expected, (size_t)count * sizeof expected[0]);
}
END_TEST

static enum tictactoe_analysis_status try_hard_board(struct test_context *test, int64_t max_nodes)
{
    struct tictactoe_game game = empty_game((struct tictactoe_rules){5, 5, 4});
    struct tictactoe_analysis analysis;
    enum tictactoe_analysis_status status =
        tictactoe_analyse((struct tictactoe_question){.game = &game, .max_nodes = max_nodes},
                          &test->context, &analysis);
    ck_assert_uint_eq(test->used, 0);
    return status;
}

START_TEST(a_search_ends_at_its_node_budget_or_when_it_is_cancelled)
{
    struct test_context test;
    test_context_init(&test);
    ck_assert_int_eq(try_hard_board(&test, 100), TICTACTOE_TOO_MANY_NODES);
    ck_assert_uint_eq(test.allocations, 0);
    test.cancelled = true;
    ck_assert_int_eq(try_hard_board(&test, 0), TICTACTOE_INTERRUPTED);
}
END_TEST

START_TEST(any_failed_allocation_interrupts_the_work)
{
    struct test_context test;
    test_context_init(&test);
    ck_assert_int_eq(try_hard_board(&test, 0), TICTACTOE_ANALYSED);
    ck_assert_uint_gt(test.allocations, 0);
    for (size_t failing = test.allocations; failing > 0; failing--) {
        test_context_init(&test);
        test.failing_allocation = failing;
        ck_assert_int_eq(try_hard_board(&test, 0), TICTACTOE_INTERRUPTED);
    }
    test_context_init(&test);
    test.failing_allocation = 1;
    ck_assert_ptr_null(tictactoe_book_create(&test.context));
}
END_TEST

START_TEST(a_board_of_26_cells_is_refused)
{
    struct test_context test;
    struct tictactoe_game game = empty_game((struct tictactoe_rules){13, 2, 3});
    struct tictactoe_analysis analysis;
    ck_assert_int_eq(tictactoe_analyse((struct tictactoe_question){.game = &game},
                                       test_context_init(&test), &analysis),
                     TICTACTOE_TOO_MANY_CELLS);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_classic_position_agrees_with_minimax_by_search_and_by_book);
    tcase_add_test(tests, every_position_of_the_smaller_boards_agrees_with_minimax);
    tcase_add_test(tests, late_positions_of_every_board_agree_with_minimax);
    tcase_add_loop_test(tests, earlier_positions_agree_with_alpha_beta, 0, COUNT_OF(rich_boards));
    tcase_add_loop_test(tests, each_option_follows_from_the_analysis_of_the_next_position, 0,
                        COUNT_OF(rich_boards));
    tcase_add_loop_test(tests, empty_boards_have_their_published_values, 0, COUNT_OF(published));
    tcase_add_test(tests, the_first_player_loses_on_no_empty_board);
    tcase_add_loop_test(tests, a_mistake_is_a_move_that_lowers_its_players_value, 0, 60);
    tcase_add_test(tests, a_search_ends_at_its_node_budget_or_when_it_is_cancelled);
    tcase_add_test(tests, any_failed_allocation_interrupts_the_work);
    tcase_add_test(tests, a_board_of_26_cells_is_refused);
}
