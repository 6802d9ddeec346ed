#include "core/knight/board.h"

#include "core/knight/arithmetic.h"

#include <stdlib.h>

/* No line is longer, so that a coordinate plus a length never overflows. */
#define LONGEST_LINE (1 << 20)

static struct knight_square square_of(int64_t number, int64_t x, int64_t y)
{
    return (struct knight_square){.number = number, .x = (int32_t)x, .y = (int32_t)y};
}

static struct knight_square spiral_square(int64_t number)
{
    int64_t ring = (floor_root(number - 1) + 1) / 2;
    int64_t past_upper_left = number - (4 * ring * ring + 1);
    if (past_upper_left < -2 * ring)
        return square_of(number, ring, 3 * ring + past_upper_left);
    if (past_upper_left < 0)
        return square_of(number, -ring - past_upper_left, ring);
    if (past_upper_left < 2 * ring)
        return square_of(number, -ring, ring - past_upper_left);
    return square_of(number, past_upper_left - 3 * ring, -ring);
}

static struct knight_square quadrant_square(int64_t number)
{
    int64_t antidiagonal = (floor_root(8 * number - 7) - 1) / 2;
    int64_t x = number - quadrant_number(0, antidiagonal);
    return square_of(number, x, antidiagonal - x);
}

/* The diamond is the spiral's odd squares, turned by an eighth of a circle. */
static int64_t diamond_number(int64_t x, int64_t y)
{
    return (spiral_number(x - y, x + y) + 1) / 2;
}

static struct knight_square diamond_square(int64_t number)
{
    struct knight_square turned = spiral_square(2 * number - 1);
    return square_of(number, (turned.x + turned.y) / 2, (turned.y - turned.x) / 2);
}

/* The zigzag is the quadrant with its even antidiagonals reversed. */
static int64_t zigzag_number(int64_t x, int64_t y)
{
    return (x + y) % 2 == 0 ? quadrant_number(y, x) : quadrant_number(x, y);
}

static struct knight_square zigzag_square(int64_t number)
{
    struct knight_square square = quadrant_square(number);
    return (square.x + square.y) % 2 == 0 ? square_of(number, square.y, square.x) : square;
}

/* Shell r runs up from (r, 0) and then left to (0, r). Its corner is r^2 + r + 1. */
static int64_t shells_number(int64_t x, int64_t y)
{
    int64_t shell = x > y ? x : y;
    return shell * shell + shell + 1 + y - x;
}

static struct knight_square shells_square(int64_t number)
{
    int64_t shell = floor_root(number - 1);
    int64_t past_corner = number - shells_number(shell, shell);
    return past_corner < 0 ? square_of(number, shell, shell + past_corner)
                           : square_of(number, shell - past_corner, shell);
}

/* Arch r runs from (r, 0) over the top to (-r, 0). Its middle, (0, r), is 2r^2 + r + 1. */
static int64_t half_shells_number(int64_t x, int64_t y)
{
    int64_t arch = llabs(x) > y ? llabs(x) : y;
    int64_t from_middle = llabs(x) + arch - y;
    return 2 * arch * arch + arch + 1 + (x > 0 ? -from_middle : from_middle);
}

static struct knight_square half_shells_square(int64_t number)
{
    int64_t arch = (floor_root(8 * number - 7) + 1) / 4;
    int64_t past_middle = number - half_shells_number(0, arch);
    if (llabs(past_middle) <= arch)
        return square_of(number, -past_middle, arch);
    return square_of(number, past_middle < 0 ? arch : -arch, 2 * arch - llabs(past_middle));
}

/* Roof r has |x| + y = r, and its peak is r^2 + r + 1. Odd roofs run to the left. */
static int64_t half_zigzag_number(int64_t x, int64_t y)
{
    int64_t roof = llabs(x) + y;
    return roof * roof + roof + 1 + (roof % 2 == 0 ? x : -x);
}

static struct knight_square half_zigzag_square(int64_t number)
{
    int64_t roof = floor_root(number - 1);
    int64_t past_peak = number - half_zigzag_number(0, roof);
    return square_of(number, roof % 2 == 0 ? past_peak : -past_peak, roof - llabs(past_peak));
}

/* clang-format off */
#define PLANE {INT32_MIN, INT32_MAX, INT32_MIN, INT32_MAX}
#define HALF_PLANE {INT32_MIN, INT32_MAX, 0, INT32_MAX}
#define CORNER {0, INT32_MAX, 0, INT32_MAX}
/* clang-format on */

const struct knight_numbering knight_boards[KNIGHT_BOARD_COUNT] = {
    [KNIGHT_SPIRAL] = {"spiral", PLANE, spiral_number, spiral_square},
    [KNIGHT_QUADRANT] = {"quadrant", CORNER, quadrant_number, quadrant_square},
    [KNIGHT_DIAMOND] = {"diamond", PLANE, diamond_number, diamond_square},
    [KNIGHT_ZIGZAG] = {"zigzag", CORNER, zigzag_number, zigzag_square},
    [KNIGHT_SHELLS] = {"shells", CORNER, shells_number, shells_square},
    [KNIGHT_HALF_SHELLS] = {"half-shells", HALF_PLANE, half_shells_number, half_shells_square},
    [KNIGHT_HALF_ZIGZAG] = {"half-zigzag", HALF_PLANE, half_zigzag_number, half_zigzag_square},
};

struct knight_square knight_square_at(enum knight_board board, int32_t x, int32_t y)
{
    const struct knight_numbering *numbering = &knight_boards[board];
    return square_of(knight_area_has(numbering->area, x, y) ? numbering->number(x, y) : 0, x, y);
}

/* Every board is numbered outward, so the highest number is in a corner. */
int64_t knight_highest_in(enum knight_board board, struct knight_area area)
{
    int64_t highest = 0;
    for (int corner = 0; corner < 4; corner++) {
        int64_t number = knight_boards[board].number(corner & 1 ? area.left : area.right,
                                                     corner & 2 ? area.bottom : area.top);
        highest = number > highest ? number : highest;
    }
    return highest;
}

/* Off the board, each edge has a number of its own, so that no line seems to round a corner. */
static int64_t number_on_line(enum knight_board board, const struct knight_line *line, int32_t at)
{
    const struct knight_numbering *numbering = &knight_boards[board];
    int32_t x = line->first.x + at * line->dx;
    int32_t y = line->first.y + at * line->dy;
    if (x < numbering->area.left)
        return -1;
    return y < numbering->area.bottom ? -2 : numbering->number(x, y);
}

/*
 * Once the numbers along a line leave their slope, they never again keep to it for two squares in
 * a row. That holds on every board, as the tests check, so the ends of a line vouch for all of it.
 */
static bool line_reaches(enum knight_board board, const struct knight_line *line, int32_t length)
{
    int64_t last = line->first.number + (int64_t)line->slope * (length - 1);
    return number_on_line(board, line, length - 1) == last &&
           number_on_line(board, line, length - 2) == last - line->slope;
}

struct knight_line knight_line_along(enum knight_board board, int32_t x, int32_t y, int32_t dx,
                                     int32_t dy, int32_t most)
{
    struct knight_line line = {.first = {0, x, y}, .dx = dx, .dy = dy, .length = 1};
    line.first.number = number_on_line(board, &line, 0);
    bool on_board = line.first.number > 0;
    line.slope = on_board;
    int64_t slope = most > 1 ? number_on_line(board, &line, 1) - line.first.number : INT64_MAX;
    if (llabs(slope) == on_board) {
        line.slope = (int32_t)slope;
        line.length = line_reaches(board, &line, most) ? most : 2;
        for (int32_t too_long = most; too_long - line.length > 1;) {
            int32_t middle = (line.length + too_long) / 2;
            *(line_reaches(board, &line, middle) ? &line.length : &too_long) = middle;
        }
    }
    line.first.number = on_board ? line.first.number : 0;
    return line;
}

struct knight_line knight_line_from(enum knight_board board, int64_t number)
{
    struct knight_square first = knight_square_numbered(board, number);
    struct knight_square second = knight_square_numbered(board, number + 1);
    int32_t dx = second.x - first.x;
    int32_t dy = second.y - first.y;
    bool adjacent = abs(dx) <= 1 && abs(dy) <= 1;
    return knight_line_along(board, first.x, first.y, dx, dy, adjacent ? LONGEST_LINE : 1);
}
