#include "naive.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

static void assert_square(enum knight_board board, int64_t number, int32_t x, int32_t y)
{
    struct knight_square square = knight_square_numbered(board, number);
    if (square.number != number || square.x != x || square.y != y ||
        knight_square_at(board, x, y).number != number || naive_number(board, x, y) != number)
        ck_abort_msg("square %lld is at (%d, %d)", (long long)number, x, y);
}

START_TEST(the_spiral_turns_left_after_runs_of_1_1_2_2_3_3_and_so_on)
{
    int64_t number = 1;
    int32_t x = 0;
    int32_t y = 0;
    for (int32_t run = 2, dx = 1, dy = 0; run < 600; run++) {
        for (int i = 0; i < run / 2; i++, x += dx, y += dy)
            assert_square(KNIGHT_SPIRAL, number++, x, y);
        int32_t turned = -dy;
        dy = dx;
        dx = turned;
    }
}
END_TEST

START_TEST(the_quadrant_is_numbered_down_each_antidiagonal)
{
    int64_t number = 1;
    for (int32_t sum = 0; sum < 400; sum++) {
        for (int32_t x = 0; x <= sum; x++)
            assert_square(KNIGHT_QUADRANT, number++, x, sum - x);
    }
    ck_assert_int_eq(knight_square_at(KNIGHT_QUADRANT, -1, 5).number, 0);
    ck_assert_int_eq(knight_square_at(KNIGHT_QUADRANT, 5, -1).number, 0);
}
END_TEST

/* A square root in floating point goes wrong, if anywhere, where one line ends and the next begins.
 */
START_TEST(the_ends_of_lines_are_placed_rightly_up_to_the_highest_square)
{
    struct random random = {1};
    for (int i = 0; i < 100000; i++) {
        int32_t ring = 47453131 - (int32_t)random_below(&random, 47000000);
        int64_t odd_square = (2 * (int64_t)ring + 1) * (2 * (int64_t)ring + 1);
        assert_square(KNIGHT_SPIRAL, odd_square, ring, -ring);
        assert_square(KNIGHT_SPIRAL, odd_square + 1, ring + 1, -ring);
        int32_t sum = 134217726 - (int32_t)random_below(&random, 134000000);
        int64_t triangle = ((int64_t)sum + 1) * ((int64_t)sum + 2) / 2;
        assert_square(KNIGHT_QUADRANT, triangle, sum, 0);
        assert_square(KNIGHT_QUADRANT, triangle + 1, 0, sum + 1);
    }
    for (enum knight_board board = KNIGHT_SPIRAL; board <= KNIGHT_QUADRANT; board++) {
        struct knight_square square = knight_square_numbered(board, KNIGHT_MAX_SQUARE);
        ck_assert_int_eq(naive_number(board, square.x, square.y), KNIGHT_MAX_SQUARE);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_spiral_turns_left_after_runs_of_1_1_2_2_3_3_and_so_on);
    tcase_add_test(tests, the_quadrant_is_numbered_down_each_antidiagonal);
    tcase_add_test(tests, the_ends_of_lines_are_placed_rightly_up_to_the_highest_square);
}
