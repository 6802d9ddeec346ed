/* Values, distances and mistakes, from the search's answers of yes or no. */
#include "core/tictactoe/solver/search.h"

#define BOOK_CELLS 9

static const struct tictactoe_rules book_rules = {3, 3, 3};

struct tictactoe_book {
    struct geometry geometry;
    uint16_t ternary[1 << BOOK_CELLS]; /* a set's bits, read as digits in base 3 */
    struct page {
        bool filled;
        int8_t value;
        uint8_t plies;
    } pages[19683];
};

static int page_of(const struct tictactoe_book *book, struct position position)
{
    return book->ternary[position.mover] + 2 * book->ternary[position.waiter];
}

/* Has a book or a search. */
struct solver {
    const struct geometry *geometry;
    const struct tictactoe_book *book;
    struct search *search;
};

static struct tictactoe_outcome look_up(const struct tictactoe_book *book, struct position position)
{
    struct page page = book->pages[page_of(book, position)];
    return (struct tictactoe_outcome){(enum tictactoe_value)page.value, page.plies};
}

static enum tictactoe_value value_of(const struct solver *solver, struct position position)
{
    if (solver->book)
        return look_up(solver->book, position).value;
    if (geometry_has_line(solver->geometry, position.waiter))
        return TICTACTOE_LOSS;
    if (search_mover_wins(solver->search, position, ANY_MOVES))
        return TICTACTOE_WIN;
    return search_waiter_wins(solver->search, position, ANY_MOVES) ? TICTACTOE_LOSS
                                                                   : TICTACTOE_DRAW;
}

static struct tictactoe_outcome outcome_of(const struct solver *solver, struct position position)
{
    if (solver->book)
        return look_up(solver->book, position);
    enum tictactoe_value value = value_of(solver, position);
    if (value == TICTACTOE_DRAW || geometry_has_line(solver->geometry, position.waiter))
        return (struct tictactoe_outcome){value, 0};
    bool mover_wins = value == TICTACTOE_WIN;
    int moves = 1;
    while (moves < ANY_MOVES &&
           !(mover_wins ? search_mover_wins : search_waiter_wins)(solver->search, position, moves))
        moves++;
    return (struct tictactoe_outcome){value, 2 * moves - mover_wins};
}

static void fill_book(struct tictactoe_book *book, const struct solver *solver,
                      struct position position)
{
    if (book->pages[page_of(book, position)].filled)
        return;
    struct tictactoe_outcome outcome = outcome_of(solver, position);
    for (int symmetry = 0; symmetry < book->geometry.symmetry_count; symmetry++)
        book->pages[page_of(book, geometry_image(&book->geometry, symmetry, position))] =
            (struct page){true, (int8_t)outcome.value, (uint8_t)outcome.plies};
    if (geometry_has_line(&book->geometry, position.waiter))
        return;
    for (cell_set rest = empty_cells(&book->geometry, position); rest; rest &= rest - 1)
        fill_book(book, solver, position_after(position, first_of(rest)));
}

struct tictactoe_book *tictactoe_book_create(const struct context *context)
{
    struct tictactoe_book *book = context_allocate_zeroed(context, sizeof *book);
    if (!book)
        return NULL;
    geometry_init(&book->geometry, book_rules);
    for (int cells = 1; cells < 1 << BOOK_CELLS; cells++)
        book->ternary[cells] = (uint16_t)(book->ternary[cells / 2] * 3 + cells % 2);
    struct search search;
    search_init(&search, &book->geometry, TICTACTOE_MAX_NODES, context);
    fill_book(book, &(struct solver){&book->geometry, NULL, &search}, (struct position){0, 0});
    search_finish(&search);
    if (search.status == TICTACTOE_ANALYSED)
        return book;
    context_release(context, book);
    return NULL;
}

static enum tictactoe_value opposite(enum tictactoe_value value)
{
    return (enum tictactoe_value)(TICTACTOE_DRAW - value);
}

/* Higher is better: a quick win, a slow win, a draw, a slow loss, a quick loss. */
static int merit_of(struct tictactoe_outcome outcome)
{
    return outcome.value * (TICTACTOE_MAX_ANALYSED_CELLS + 1 - outcome.plies);
}

/* The lowest cell that a symmetry of the position takes this one to. */
static int first_twin(const struct geometry *geometry, struct position position, int index)
{
    int twin = index;
    for (int symmetry = 1; symmetry < geometry->symmetry_count; symmetry++) {
        if (geometry->images[symmetry][index] >= twin)
            continue;
        struct position image = geometry_image(geometry, symmetry, position);
        if (image.mover == position.mover && image.waiter == position.waiter)
            twin = geometry->images[symmetry][index];
    }
    return twin;
}

static struct tictactoe_outcome outcome_of_move(const struct solver *solver,
                                                struct position position, int index)
{
    struct tictactoe_outcome reply = outcome_of(solver, position_after(position, index));
    return (struct tictactoe_outcome){opposite(reply.value),
                                      reply.value == TICTACTOE_DRAW ? 0 : reply.plies + 1};
}

static void list_options(const struct solver *solver, struct position position,
                         struct tictactoe_analysis *analysis)
{
    struct tictactoe_outcome outcomes[TICTACTOE_MAX_ANALYSED_CELLS] = {0};
    for (cell_set rest = empty_cells(solver->geometry, position); rest; rest &= rest - 1) {
        int index = first_of(rest);
        int twin = solver->book ? index : first_twin(solver->geometry, position, index);
        outcomes[index] = twin < index ? outcomes[twin] : outcome_of_move(solver, position, index);
        if (analysis->option_count == 0 || merit_of(outcomes[index]) > merit_of(analysis->outcome))
            analysis->outcome = outcomes[index];
        analysis->options[analysis->option_count++] =
            (struct tictactoe_option){.cell = index + 1, .outcome = outcomes[index]};
    }
    for (int i = 0; i < analysis->option_count; i++) {
        struct tictactoe_option *option = &analysis->options[i];
        option->best = merit_of(option->outcome) == merit_of(analysis->outcome);
    }
}

static void list_mistakes(const struct solver *solver, const struct tictactoe_game *game,
                          struct tictactoe_analysis *analysis)
{
    struct position position = {0, 0};
    enum tictactoe_value before = game->rounds > 0 ? value_of(solver, position) : TICTACTOE_DRAW;
    for (int round = 1; round <= game->rounds; round++) {
        int cell = game->moves[round - 1];
        position = position_after(position, cell - 1);
        enum tictactoe_value after = opposite(value_of(solver, position));
        if (after < before)
            analysis->mistakes[analysis->mistake_count++] =
                (struct tictactoe_mistake){round, cell, before, after};
        before = opposite(after);
    }
}

static struct position position_of(const struct tictactoe_game *game)
{
    cell_set marks[3] = {0};
    for (int index = 0; index < tictactoe_cells(game->rules); index++)
        marks[game->marks[index]] |= only(index);
    int mover = game->rounds % 2 + 1;
    return (struct position){marks[mover], marks[3 - mover]};
}

static void answer(const struct solver *solver, struct tictactoe_question question,
                   struct tictactoe_analysis *analysis)
{
    if (tictactoe_next(question.game))
        list_options(solver, position_of(question.game), analysis);
    if (question.mistakes)
        list_mistakes(solver, question.game, analysis);
}

enum tictactoe_analysis_status tictactoe_analyse(struct tictactoe_question question,
                                                 const struct context *context,
                                                 struct tictactoe_analysis *analysis)
{
    struct tictactoe_rules rules = question.game->rules;
    analysis->outcome = (struct tictactoe_outcome){TICTACTOE_DRAW, 0};
    analysis->option_count = 0;
    analysis->mistake_count = 0;
    analysis->nodes = 0;
    if (tictactoe_cells(rules) > TICTACTOE_MAX_ANALYSED_CELLS)
        return TICTACTOE_TOO_MANY_CELLS;
    if (question.book && rules.width == book_rules.width && rules.height == book_rules.height &&
        rules.k == book_rules.k) {
        answer(&(struct solver){&question.book->geometry, question.book, NULL}, question, analysis);
        return TICTACTOE_ANALYSED;
    }
    struct geometry geometry;
    struct search search;
    geometry_init(&geometry, rules);
    search_init(&search, &geometry, question.max_nodes ? question.max_nodes : TICTACTOE_MAX_NODES,
                context);
    answer(&(struct solver){&geometry, NULL, &search}, question, analysis);
    search_finish(&search);
    analysis->nodes = search.nodes;
    return search.status;
}
