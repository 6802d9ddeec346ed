#include "core/tictactoe/solver/solver.h"
#include "handlers/puzzles.h"
#include "handlers/tictactoe/analysis.h"
#include "handlers/tictactoe/batch.h"
#include "handlers/tictactoe/game.h"
#include "handlers/tictactoe/opponent.h"
#include "handlers/tictactoe/verdict.h"
#include "handlers/write/json.h"

static void answer_verdict(const struct request *request, struct response *response)
{
    struct game_input input = GAME_INPUT_DEFAULTS;
    struct tictactoe_game game;
    if (!options_read(request, game_options, &input, &response->problem) ||
        !read_game(&input, request->arena, &game, &response->problem))
        return;
    emit_object(&response->body, NULL);
    emit_verdict_members(&response->body, &game, input.notation);
    emit_object_end(&response->body);
}

static void *prepare(const struct context *context)
{
    return tictactoe_book_create(context);
}

static const struct route routes[] = {
    {.pattern = "/tictactoe", .get = answer_verdict, .post = answer_verdict},
    {.pattern = "/tictactoe/analysis", .get = answer_analysis, .post = answer_analysis},
    {.pattern = "/tictactoe/batch", .post = answer_batch},
    {.pattern = "/tictactoe/move", .get = answer_move, .post = answer_move},
    {0},
};

const struct route_group tictactoe_routes = {.routes = routes, .prepare = prepare};
