#include "tests/core/tictactoe/naive.h"

static const int steps[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

static int mark_at(const struct naive_board *board, int x, int y)
{
    bool on_board = x >= 0 && x < board->rules.width && y >= 0 && y < board->rules.height;
    return on_board ? board->marks[y * board->rules.width + x] : 0;
}

static void find_lines_from(struct naive_verdict *verdict, int x, int y)
{
    const struct naive_board *board = &verdict->board;
    int player = mark_at(board, x, y);
    for (int d = 0; player && d < 4; d++) {
        int same = 0;
        for (int i = 0; i < board->rules.k; i++)
            same += mark_at(board, x + i * steps[d][0], y + i * steps[d][1]) == player;
        int k = board->rules.k;
        bool goes_on = mark_at(board, x - steps[d][0], y - steps[d][1]) == player ||
                       mark_at(board, x + k * steps[d][0], y + k * steps[d][1]) == player;
        if (same < k || (board->rules.exact && goes_on))
            continue;
        verdict->winner = player;
        for (int i = 0; i < board->rules.k; i++)
            verdict->in_line[(y + i * steps[d][1]) * board->rules.width + x + i * steps[d][0]] =
                true;
    }
}

struct naive_verdict naive_judge(struct tictactoe_rules rules, const int *moves, int count)
{
    struct naive_verdict verdict = {.board.rules = rules};
    for (int i = 0; i < count && !verdict.winner; i++) {
        verdict.board.marks[moves[i] - 1] = (uint8_t)((i + rules.o_first) % 2 + 1);
        verdict.board.rounds++;
        for (int y = 0; y < rules.height; y++) {
            for (int x = 0; x < rules.width; x++)
                find_lines_from(&verdict, x, y);
        }
    }
    return verdict;
}

void shuffle_cells(struct random *random, int cells, int *moves)
{
    for (int i = 0; i < cells; i++) {
        uint32_t other = random_below(random, (uint32_t)i + 1);
        moves[i] = i + 1;
        moves[i] = moves[other];
        moves[other] = i + 1;
    }
}

bool next_rules(struct tictactoe_rules *rules, int max_cells)
{
    if (rules->k < rules->width || rules->k < rules->height)
        rules->k++;
    else if (rules->width > 0 && rules->height < TICTACTOE_MAX_SIDE &&
             rules->width * (rules->height + 1) <= max_cells)
        *rules =
            (struct tictactoe_rules){.width = rules->width, .height = rules->height + 1, .k = 1};
    else
        *rules = (struct tictactoe_rules){.width = rules->width + 1, .height = 1, .k = 1};
    return rules->width <= TICTACTOE_MAX_SIDE && rules->width <= max_cells;
}

void play_quietly(struct tictactoe_game *game, struct random *random, int rounds)
{
    int cells = tictactoe_cells(game->rules);
    int moves[TICTACTOE_MAX_CELLS];
    for (int before = -1; before < game->rounds && game->rounds < rounds;) {
        before = game->rounds;
        shuffle_cells(random, cells, moves);
        for (int i = 0; i < cells && game->rounds == before; i++) {
            struct tictactoe_game trial = *game;
            if (tictactoe_play(&trial, moves[i]) == TICTACTOE_PLAYED && !trial.winner)
                *game = trial;
        }
    }
}
