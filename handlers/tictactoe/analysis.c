#include "handlers/tictactoe/analysis.h"

#include "core/tictactoe/solver/solver.h"
#include "handlers/tictactoe/game.h"
#include "handlers/tictactoe/verdict.h"
#include "handlers/write/json.h"

#include <inttypes.h>

struct analysis_input {
    struct game_input game;
    bool mistakes;
};

static const struct option_spec options[] = {
    {.type = OPTION_GROUP, .group = game_options, .offset = offsetof(struct analysis_input, game)},
    {.name = "mistakes",
     .type = OPTION_BOOLEAN,
     .offset = offsetof(struct analysis_input, mistakes)},
    {0},
};

static void emit_options(struct buffer *out, const struct tictactoe_analysis *analysis,
                         struct tictactoe_rules rules, struct notation notation)
{
    if (analysis->option_count > 0)
        emit_value(out, "value", analysis->outcome.value);
    else
        emit_null(out, "value");
    emit_positive_or_null(out, "plies", analysis->outcome.plies);
    emit_array(out, "best");
    for (int i = 0; i < analysis->option_count; i++) {
        if (analysis->options[i].best)
            emit_cell(out, NULL, analysis->options[i].cell, rules, notation);
    }
    emit_array_end(out);
    emit_array(out, "options");
    for (int i = 0; i < analysis->option_count; i++) {
        const struct tictactoe_option *option = &analysis->options[i];
        emit_object(out, NULL);
        emit_cell(out, "cell", option->cell, rules, notation);
        emit_value(out, "value", option->outcome.value);
        emit_positive_or_null(out, "plies", option->outcome.plies);
        emit_object_end(out);
    }
    emit_array_end(out);
}

static void emit_mistakes(struct buffer *out, const struct tictactoe_analysis *analysis,
                          struct tictactoe_rules rules, struct notation notation)
{
    emit_array(out, "mistakes");
    for (int i = 0; i < analysis->mistake_count; i++) {
        const struct tictactoe_mistake *mistake = &analysis->mistakes[i];
        emit_object(out, NULL);
        emit_integer(out, "round", mistake->round);
        emit_cell(out, "cell", mistake->cell, rules, notation);
        emit_value(out, "before", mistake->before);
        emit_value(out, "after", mistake->after);
        emit_array(out, "better");
        for (int cell = 1; cell <= tictactoe_cells(rules); cell++) {
            if (tictactoe_set_has(mistake->better, cell))
                emit_cell(out, NULL, cell, rules, notation);
        }
        emit_array_end(out);
        emit_object_end(out);
    }
    emit_array_end(out);
}

static bool analyse(const struct request *request, struct response *response,
                    struct tictactoe_question question, struct tictactoe_analysis *analysis)
{
    struct tictactoe_rules rules = question.game->rules;
    if (tictactoe_cells(rules) <= TICTACTOE_MAX_ANALYSED_CELLS)
        request_expect(request, tictactoe_node_budget(rules), "nodes");
    switch (tictactoe_analyse(question, request->context, analysis)) {
    case TICTACTOE_ANALYSED:
        return true;
    case TICTACTOE_TOO_MANY_CELLS:
        return PROBLEM_FAIL(&response->problem, PROBLEM_OVER_LIMIT,
                            "a board of %d by %d has %d cells: analysis has a limit of %d cells, "
                            "but /tictactoe/move finds a move on any board",
                            rules.width, rules.height, tictactoe_cells(rules),
                            TICTACTOE_MAX_ANALYSED_CELLS);
    case TICTACTOE_TOO_MANY_NODES:
        return PROBLEM_FAIL(&response->problem, PROBLEM_OVER_LIMIT,
                            "the search is over this board's limit of %" PRId64
                            " nodes: %sask /tictactoe/move for a strong move",
                            tictactoe_node_budget(rules),
                            question.mistakes
                                ? "leave out mistakes, which solves the game from its start, or "
                                : "");
    default:
        return problem_interrupted(&response->problem);
    }
}

void answer_analysis(const struct request *request, struct response *response)
{
    struct analysis_input input = {.game = GAME_INPUT_DEFAULTS};
    struct tictactoe_game game;
    if (!options_read(request, options, &input, &response->problem) ||
        !read_game(&input.game, request->arena, &game, &response->problem))
        return;
    if (input.mistakes && game.is_position) {
        problem_set(&response->problem, PROBLEM_BAD_PARAMETER,
                    "mistakes needs moves, not board: a position does not say in which order it "
                    "was played");
        problem_blame(&response->problem, "mistakes");
        return;
    }
    struct tictactoe_analysis analysis;
    struct tictactoe_question question = {
        .game = &game,
        .book = request->state,
        .mistakes = input.mistakes,
    };
    if (!analyse(request, response, question, &analysis))
        return;
    emit_object(&response->body, NULL);
    emit_verdict_members(&response->body, &game, input.game.notation);
    emit_options(&response->body, &analysis, game.rules, input.game.notation);
    if (input.mistakes)
        emit_mistakes(&response->body, &analysis, game.rules, input.game.notation);
    emit_object_end(&response->body);
}
