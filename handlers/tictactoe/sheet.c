#include "handlers/tictactoe/sheet.h"

#include "handlers/read/body.h"
#include "handlers/tictactoe/board.h"
#include "handlers/tictactoe/words.h"

void sheet_init(struct sheet *sheet, struct text text, struct sheet_options options,
                struct game_size size)
{
    rows_init(&sheet->reader, text, (size_t)options.skip_rows);
    sheet->size = size;
    sheet->skip_columns = (int)options.skip_columns;
    sheet->past_titles = false;
    sheet->layout = (struct layout){.board = NO_COLUMN};
}

static bool holds_position(const struct sheet *sheet, int column)
{
    struct value cell = {.text = cell_exactly(&sheet->row.cells[column])};
    return looks_like_board(cell, sheet->size);
}

bool sheet_is_game_cell(const struct sheet *sheet, int column)
{
    return likeness_of(sheet->row.cells[column].text) != LIKE_TEXT ||
           (column + 1 == sheet->row.filled && holds_position(sheet, column));
}

/* The heading may also mean the table that a game was played at, so a row's moves come first. */
bool sheet_has_board_cell(const struct sheet *sheet)
{
    const struct row *row = &sheet->row;
    int board = sheet->layout.board;
    if (board == NO_COLUMN || board >= row->count)
        return false;
    if (holds_position(sheet, board))
        return true;
    for (int column = 0; column < row->filled; column++) {
        if (layout_role(&sheet->layout, column) != COLUMN_NUMERIC &&
            likeness_of(row->cells[column].text) != LIKE_TEXT)
            return false;
    }
    return row->cells[board].text.length > 0 && !closing_bracket(row->cells[board].text) &&
           first_move_heading(row) < 0;
}

/* Or -1. */
static int first_game_cell(const struct sheet *sheet)
{
    for (int column = 0; column < sheet->row.filled; column++) {
        if (sheet_is_game_cell(sheet, column))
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
        int anchor = first_game_cell(sheet);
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

/* As "Ann,," is, though it has no number. A row of units names nobody, or is in brackets. */
static bool is_named_under_header(const struct sheet *sheet)
{
    const struct row *row = &sheet->row;
    const struct layout *layout = &sheet->layout;
    if (!has_header(layout) || first_move_heading(row) >= 0 ||
        row->count <= layout->move_columns[0])
        return false;
    for (int column = 0; column < row->filled; column++) {
        struct text text = row->cells[column].text;
        bool is_name = text.length > 0 && !closing_bracket(text) && !text_is_name(text, "-");
        if (is_name && !layout_holds_moves(layout, column))
            return true;
    }
    return false;
}

static bool is_title(const struct sheet *sheet)
{
    return !sheet->past_titles && first_game_cell(sheet) < 0 && !is_named_under_header(sheet) &&
           !sheet_has_board_cell(sheet) && !sheet->row.too_wide;
}

/* A note under a header does not replace it. */
static void read_title(struct sheet *sheet)
{
    settle_separator(sheet);
    const struct layout *layout = &sheet->layout;
    bool is_settled = has_header(layout) || layout->has_size || layout->board != NO_COLUMN;
    if (!is_settled || first_move_heading(&sheet->row) >= 0)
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
    struct text line = body_first_line(sheet->reader.rest);
    if (!is_game_with_options(line))
        return false;
    sheet->options = tidied(line);
    sheet->row.line = sheet->reader.line;
    rows_skip_line(&sheet->reader);
    return true;
}

bool sheet_next(struct sheet *sheet)
{
    while (sheet->reader.rest.length > 0) {
        if (take_line_with_options(sheet)) {
            sheet->past_titles = true;
            return true;
        }
        rows_next(&sheet->reader, &sheet->row);
        if (sheet->row.filled == 0)
            continue;
        if (!is_title(sheet)) {
            sheet->past_titles = true;
            settle_separator(sheet);
            return true;
        }
        read_title(sheet);
    }
    return false;
}
