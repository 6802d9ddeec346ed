#include "core/knight/piece.h"

#include <string.h>

static int compare_leaps(struct knight_leap a, struct knight_leap b)
{
    return a.shorter != b.shorter ? a.shorter - b.shorter : a.longer - b.longer;
}

void knight_piece_add(struct knight_piece *piece, int a, int b)
{
    struct knight_leap leap = {.shorter = a < b ? a : b, .longer = a < b ? b : a};
    int at = 0;
    while (at < piece->count && compare_leaps(piece->leaps[at], leap) < 0)
        at++;
    if (at < piece->count && compare_leaps(piece->leaps[at], leap) == 0)
        return;
    memmove(piece->leaps + at + 1, piece->leaps + at, (size_t)(piece->count - at) * sizeof leap);
    piece->leaps[at] = leap;
    piece->count++;
}

static int add_quarter_turns(struct knight_move *moves, int count, struct knight_move move)
{
    for (int turn = 0; turn < 4; turn++) {
        moves[count++] = move;
        move = (struct knight_move){-move.dy, move.dx};
    }
    return count;
}

int knight_piece_moves(const struct knight_piece *piece,
                       struct knight_move moves[static KNIGHT_MAX_MOVES])
{
    int count = 0;
    for (int i = 0; i < piece->count; i++) {
        struct knight_leap leap = piece->leaps[i];
        count = add_quarter_turns(moves, count, (struct knight_move){leap.shorter, leap.longer});
        /* A straight or diagonal leap is its own mirror image. */
        if (leap.shorter != 0 && leap.shorter != leap.longer)
            count =
                add_quarter_turns(moves, count, (struct knight_move){leap.longer, leap.shorter});
    }
    return count;
}

static int common_divisor(int a, int b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

int knight_piece_spacing(const struct knight_piece *piece)
{
    int spacing = piece->leaps[0].longer;
    for (int i = 0; i < piece->count; i++) {
        spacing = common_divisor(spacing, piece->leaps[i].shorter);
        spacing = common_divisor(spacing, piece->leaps[i].longer);
    }
    return spacing;
}

int knight_piece_reach(const struct knight_piece *piece)
{
    int reach = 0;
    for (int i = 0; i < piece->count; i++)
        reach = piece->leaps[i].longer > reach ? piece->leaps[i].longer : reach;
    return reach;
}
