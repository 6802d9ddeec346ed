#include "handlers/tictactoe/sheet.h"

#include "handlers/read/body.h"
#include "handlers/tictactoe/board.h"
#include "handlers/tictactoe/moves.h"

void sheet_init(struct sheet *sheet, struct text text, struct sheet_options options,
                struct game_size size)
{
    rows_init(&sheet->reader, text, (size_t)options.skip_rows);
    sheet->size = size;
    sheet->skip_columns = (int)options.skip_columns;
    sheet->past_titles = false;
    sheet->layout = (struct layout){0};
}

/* The first cell from this column on that is a number, a move list or a final position, or -1. */
static int first_game_cell(const struct sheet *sheet, int column)
{
    const struct row *row = &sheet->row;
    for (; column < row->filled; column++) {
        struct text text = row->cells[column].text;
        if (move_likeness(text) != LIKE_TEXT ||
            (column + 1 == row->filled && looks_like_board(text, sheet->size)))
            return column;
    }
    return -1;
}

/*
 * A row may have several kinds of separator, as "Doe, Ann;3;5" and "Ann,3;5" do. Where the header
 * does not say which divides the cells, it is the one beside the first number or move heading.
 */
static void settle_separator(struct sheet *sheet)
{
    struct row *row = &sheet->row;
    char separator = (char)(sheet->past_titles ? sheet->layout.separator : 0);
    if (!separator && row->mixed) {
        int anchor = first_game_cell(sheet, 0);
        if (anchor < 0)
            anchor = first_move_heading(row);
        separator = row->cells[anchor > 0 ? anchor - 1 : 0].separator;
    }
    if (separator && (row->mixed || row->cells[0].separator != separator))
        row_keep_separator(row, separator);
}

static bool has_header(const struct layout *layout)
{
    return layout->move_count > 0 && layout->names > 1;
}

/* Right under a header, a row with cells in its move columns is a game, even with no number. */
static bool is_title(const struct sheet *sheet)
{
    const struct row *row = &sheet->row;
    if (first_game_cell(sheet, 0) >= 0)
        return false;
    return !has_header(&sheet->layout) || first_move_heading(row) >= 0 || row->count == 1 ||
           row->count <= sheet->layout.move_columns[0];
}

static void read_title(struct sheet *sheet)
{
    settle_separator(sheet);
    if (!has_header(&sheet->layout) || first_move_heading(&sheet->row) >= 0)
        layout_read(&sheet->layout, &sheet->row, sheet->skip_columns);
}

static bool is_game_with_options(struct text line)
{
    enum body_shape shape = body_shape(line);
    if (shape != BODY_FORM)
        return shape == BODY_OBJECT;
    for (struct text field; text_split(&line, '&', &field);) {
        struct text name;
        text_split(&field, '=', &name);
        if (text_is_name(name, "moves") || text_is_name(name, "board"))
            return true;
    }
    return false;
}

static bool take_line_with_options(struct sheet *sheet)
{
    sheet->options = (struct text){0};
    if (is_digit(sheet->reader.rest.data[0]))
        return false;
    struct text line = rows_peek_line(&sheet->reader);
    if (!is_game_with_options(line))
        return false;
    sheet->options = line;
    sheet->row.line = sheet->reader.line;
    rows_skip_line(&sheet->reader);
    return true;
}

bool sheet_next(struct sheet *sheet)
{
    while (sheet->reader.rest.length > 0) {
        if (!take_line_with_options(sheet)) {
            rows_next(&sheet->reader, &sheet->row);
            if (sheet->row.filled == 0)
                continue;
            if (!sheet->past_titles && is_title(sheet)) {
                read_title(sheet);
                continue;
            }
        }
        sheet->past_titles = true;
        return true;
    }
    return false;
}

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
    struct text texts[ROW_MAX_CELLS];
};

static void add_game_cell(struct game_cells *cells, const struct row *row, int column)
{
    if (column < row->filled && row->cells[column].text.length > 0)
        cells->texts[cells->count++] = row->cells[column].text;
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
    for (int i = 0; i < layout->move_count; i++)
        add_game_cell(cells, row, layout->move_columns[i]);
    for (int column = layout->width; column < after_moves; column++)
        add_game_cell(cells, row, column);
    cells->one_move_each = layout->move_count > 1;

    if (cells->count == 0 && row->count <= layout->move_columns[0])
        return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                            "the row ends before column %d, where the header puts the moves",
                            layout->move_columns[0] + 1);
    if (row->filled > layout->width && after_moves < row->filled &&
        move_likeness(row->cells[after_moves].text) == LIKE_NUMBER)
        return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                            "the row has %d cells and the header %d, so %s may be a move or a "
                            "label: put a list of moves in quotes",
                            row->filled, layout->width,
                            text_quote(row->cells[after_moves].text).text);
    return true;
}

static bool split_at_first_number(const struct sheet *sheet, struct buffer *label,
                                  struct game_cells *cells, struct problem *problem)
{
    const struct row *row = &sheet->row;
    int skipped = sheet->skip_columns >= 0 ? sheet->skip_columns : sheet->layout.label_columns;
    int first = first_game_cell(sheet, skipped);
    for (int column = 0; column < (first < 0 ? row->filled : first); column++)
        add_to_label(label, &row->cells[column]);
    if (first < 0)
        return PROBLEM_FAIL(
            problem, PROBLEM_BAD_SYNTAX,
            "the row has no number or move list%s: write [] for a game with no moves",
            skipped > 0 ? " after its label columns" : "");
    for (int column = first; column < row->filled; column++)
        add_game_cell(cells, row, column);
    for (int i = 0; cells->count > 1 && i < cells->count; i++) {
        if (cells->texts[i].length > 1 && move_likeness(cells->texts[i]) == LIKE_LIST)
            return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX,
                                "the move list %s has other cells beside it: head its column "
                                "'moves', or make the first cells a label with skip_columns",
                                text_quote(cells->texts[i]).text);
    }
    return true;
}

bool sheet_read_game(struct sheet *sheet, struct arena *arena, struct buffer *label,
                     struct tictactoe_game *game, struct problem *problem)
{
    if (sheet->row.unclosed_quote)
        return PROBLEM_FAIL(problem, PROBLEM_BAD_SYNTAX, "a cell opens a quote that never closes");
    if (sheet->row.too_wide)
        return PROBLEM_FAIL(problem, PROBLEM_OVER_LIMIT, "the row is over the limit of %d cells",
                            ROW_MAX_CELLS);
    settle_separator(sheet);
    struct game_cells cells;
    cells.count = 0;
    cells.one_move_each = false;
    if (!(sheet->layout.move_count > 0 ? split_by_header : split_at_first_number)(sheet, label,
                                                                                  &cells, problem))
        return false;
    if (cells.count == 1) {
        struct value whole = {.text = cells.texts[0]};
        if (looks_like_board(whole.text, sheet->size))
            return read_board(whole, sheet->size, arena, game, problem);
        if (!cells.one_move_each)
            return play_moves(whole, arena, game, problem);
    }
    for (int i = 0; i < cells.count; i++) {
        if (!play_more_moves(cells.texts[i], game, problem))
            return false;
    }
    return true;
}
