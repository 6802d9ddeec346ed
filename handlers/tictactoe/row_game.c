#include "handlers/tictactoe/row_game.h"

#include "handlers/tictactoe/board.h"
#include "handlers/tictactoe/moves.h"
#include "handlers/tictactoe/words.h"

static void add_to_label(struct buffer *label, const struct cell *cell)
{
    if (cell->text.length > 0 && label->length > 0)
        buffer_append_char(label, ' ');
    for (size_t i = 0; i < cell->text.length; i++) {
        buffer_append_char(label, cell->text.data[i]);
        i += cell->quoted && cell->text.data[i] == '"';
    }
}

/* The cells of a row that hold its game, in the order of play. None is empty. */
struct game_cells {
    int count;
    bool one_move_each; /* so 12 is never the moves 1 and 2 */
    bool is_board;      /* by its heading, whatever it looks like */
    const struct cell *list[ROW_MAX_CELLS];
};

static bool is_filled(const struct row *row, int column)
{
    return column < row->filled && row->cells[column].text.length > 0;
}

/* A move that is left out would hand every later one to the wrong player. */
static bool gather_move_columns(const struct sheet *sheet, struct game_cells *cells,
                                struct problem *problem)
{
    const struct row *row = &sheet->row;
    const struct layout *layout = &sheet->layout;
    int gap = -1;
    bool runs_on = row->filled > layout->width && layout_holds_moves(layout, layout->width);
    int count = layout->move_count + (runs_on ? row->filled - layout->width : 0);
    for (int i = 0; i < count; i++) {
        int column = i < layout->move_count ? layout->move_columns[i]
                                            : layout->width + i - layout->move_count;
        if (!is_filled(row, column)) {
            if (gap < 0 && layout->move_count > 1 && layout_role(layout, column) == COLUMN_MOVES)
                gap = column;
        } else if (gap >= 0) {
            return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                                "a move is missing: column %d is empty, but %s follows it", gap + 1,
                                text_quote(row->cells[column].text).text);
        } else {
            cells->list[cells->count++] = &row->cells[column];
        }
    }
    cells->one_move_each = layout->move_count > 1;
    return true;
}

/* Whether a list of moves seems to have spilled out of its column, into this one. */
static bool spills_into(const struct sheet *sheet, int column)
{
    const struct row *row = &sheet->row;
    if (column == 0 || column == row->filled || likeness_of(row->cells[column].text) != LIKE_NUMBER)
        return false;
    return row->filled > sheet->layout.width ||
           (sheet->reader.by_spaces && sheet->layout.move_count == 1 &&
            row->cells[column - 1].text.length <= 2);
}

/* What stands beside a whole list is more likely a count or a serial number than a move. */
static bool check_list_stands_alone(const struct game_cells *cells, const char *advice,
                                    struct problem *problem)
{
    for (int i = 0; cells->count > 1 && i < cells->count; i++) {
        struct text text = cells->list[i]->text;
        if (text.length > 1 && likeness_of(text) == LIKE_LIST)
            return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                                "the move list %s has other cells beside it: %s",
                                text_quote(text).text, advice);
    }
    return true;
}

static bool split_by_header(const struct sheet *sheet, struct buffer *label,
                            struct game_cells *cells, struct problem *problem)
{
    const struct row *row = &sheet->row;
    const struct layout *layout = &sheet->layout;
    int after_moves = 0;
    for (int column = 0; column < row->filled; column++) {
        if (layout_holds_moves(layout, column))
            after_moves = column + 1;
        else
            add_to_label(label, &row->cells[column]);
    }
    if (after_moves == 0 && row->count <= layout->move_columns[0])
        return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                            "the row ends before column %d, where the header puts the moves",
                            layout->move_columns[0] + 1);
    if (spills_into(sheet, after_moves))
        return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                            "%s in column %d may be a move, but the header makes it a label: put a "
                            "list of moves in quotes, or drop a title with skip_rows",
                            text_quote(row->cells[after_moves].text).text, after_moves + 1);
    return gather_move_columns(sheet, cells, problem) &&
           (layout->move_count == 1 ||
            check_list_stands_alone(cells, "let only its own heading begin with 'move'", problem));
}

static void split_at_board(const struct sheet *sheet, struct buffer *label,
                           struct game_cells *cells)
{
    for (int column = 0; column < sheet->row.filled; column++) {
        if (column != sheet->layout.board)
            add_to_label(label, &sheet->row.cells[column]);
    }
    cells->list[cells->count++] = &sheet->row.cells[sheet->layout.board];
    cells->is_board = true;
}

/* As in "Ann: 3,5,6", where no separator stands between the label and the first move. */
static bool ends_in_move(struct text label)
{
    size_t end = label.length;
    while (end > 0 && is_digit(label.data[end - 1]))
        end--;
    if (end == label.length || label.length - end > 3 || end < 2)
        return false;
    return label.data[end - 1] == ':' ? !is_digit(label.data[end - 2])
                                      : label.data[end - 1] == ' ' && label.data[end - 2] == ':';
}

static bool split_at_first_number(const struct sheet *sheet, struct buffer *label,
                                  struct game_cells *cells, struct problem *problem)
{
    const struct row *row = &sheet->row;
    bool guessing = sheet->skip_columns < 0;
    for (int column = 0; column < row->filled; column++) {
        const struct cell *cell = &row->cells[column];
        if (column < sheet->skip_columns ||
            (guessing && layout_role(&sheet->layout, column) == COLUMN_NUMERIC) ||
            (column == 0 && ends_in_dot(cell->text) && likeness_of(cell->text) == LIKE_NUMBER) ||
            (cells->count == 0 && !sheet_is_game_cell(sheet, column)))
            add_to_label(label, cell);
        else if (cell->text.length > 0)
            cells->list[cells->count++] = cell;
    }
    struct text name = {label->data, label->length};
    if (cells->count == 0)
        return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                            "the row has a label, but no number or move list: %s",
                            first_move_heading(row) >= 0
                                ? "if it is the header, drop the lines above it with skip_rows"
                                : "write [] for a game with no moves");
    if (guessing && cells->count > 1 && ends_in_move(name))
        return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                            "the label %s may end in the first move: put a separator before that "
                            "move, or confirm the label with skip_columns",
                            text_quote(name).text);
    return check_list_stands_alone(
        cells, "head its column 'moves', or make the first cells a label with skip_columns",
        problem);
}

static bool split_row(const struct sheet *sheet, struct buffer *label, struct game_cells *cells,
                      struct problem *problem)
{
    const struct row *row = &sheet->row;
    cells->count = 0;
    cells->one_move_each = cells->is_board = false;
    if (row->unclosed_quote)
        return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX, "a cell opens a quote that never closes");
    if (row->too_wide)
        return PROBLEM_FAIL(problem, PROBLEM_OVER_LIMIT, "the row is over the limit of %d cells",
                            ROW_MAX_CELLS);
    struct text first = row->cells[0].text;
    if (row->filled == 1 && closing_bracket(first) && sheet_is_game_cell(sheet, 0)) {
        cells->list[cells->count++] = row->cells; /* a bracketed line is a game under any header */
        return true;
    }
    if (sheet_has_board_cell(sheet)) {
        split_at_board(sheet, label, cells);
        return true;
    }
    return sheet->layout.move_count > 0 ? split_by_header(sheet, label, cells, problem)
                                        : split_at_first_number(sheet, label, cells, problem);
}

static bool read_size(const struct sheet *sheet, struct game_size *size, struct problem *problem)
{
    int64_t *sides[SIZE_COLUMNS] = {&size->width, &size->height, &size->k};
    for (int i = 0; i < SIZE_COLUMNS; i++) {
        int column = sheet->layout.size_columns[i];
        if (column == NO_COLUMN || !is_filled(&sheet->row, column) || sheet->row.filled == 1)
            continue;
        struct text text = sheet->row.cells[column].text;
        if (!word_whole_number(text, sides[i]) || *sides[i] < 1 || *sides[i] > TICTACTOE_MAX_SIDE)
            return PROBLEM_FAIL(problem, PROBLEM_BAD_PARAMETER, "%s is %s: it must be from 1 to %d",
                                size_headings[i], text_quote(text).text, TICTACTOE_MAX_SIDE);
    }
    return true;
}

bool read_row_game(const struct sheet *sheet, struct arena *arena, struct buffer *label,
                   struct tictactoe_game *game, struct problem *problem)
{
    struct game_cells cells;
    struct game_size size = sheet->size;
    if (!split_row(sheet, label, &cells, problem) ||
        (sheet->layout.has_size && !read_size(sheet, &size, problem)))
        return false;
    if (cells.count == 1) {
        struct value board = {.text = cell_exactly(cells.list[0])};
        if (cells.is_board || looks_like_board(board, size))
            return read_board(board, size, arena, game, problem);
    }
    if (sheet->layout.has_size && !start_game(size, game, problem))
        return false;
    if (cells.count == 1 && !cells.one_move_each)
        return play_moves((struct value){.text = cells.list[0]->text}, arena, game, problem);
    for (int i = 0; i < cells.count; i++) {
        if (!play_more_moves(cells.list[i]->text, game, problem))
            return false;
    }
    return true;
}
