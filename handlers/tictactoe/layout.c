#include "handlers/tictactoe/layout.h"

const char *const size_headings[SIZE_COLUMNS] = {"width", "height", "k"};

static bool ends_with(struct text name, const char *end)
{
    return name.length >= strlen(end) &&
           text_is_name(text_after(name, name.length - strlen(end)), end);
}

static bool is_move_count_heading(struct text name)
{
    return text_starts_with(name, "move") && (ends_with(name, "count") || ends_with(name, "total"));
}

static bool is_move_heading(struct text name)
{
    return text_starts_with(name, "move") && !is_move_count_heading(name);
}

static int column_named(const struct row *row, const char *name)
{
    for (int column = 0; column < row->filled; column++) {
        if (text_is_name(row->cells[column].text, name))
            return column;
    }
    return NO_COLUMN;
}

int first_move_heading(const struct row *row)
{
    for (int column = 0; column < row->filled; column++) {
        if (is_move_heading(row->cells[column].text))
            return column;
    }
    return -1;
}

/* "id" alone, or as the last word: game_id, Student ID. */
static bool is_id_heading(struct text name)
{
    return ends_with(name, "id") && (name.length == 2 || !is_letter(name.data[name.length - 3]));
}

/*
 * The last title may be no header at all, so only names that leave little doubt count. pandas and R
 * give their index column no name.
 */
static bool is_serial_heading(const struct layout *layout, int column, struct text name)
{
    static const char *const names[] = {"index", "#", "no", "no.", "nr", "row", "unnamed: 0"};
    if (layout->names < 2)
        return false;
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        if (text_is_name(name, names[i]))
            return true;
    }
    return is_id_heading(name) ||
           (column == 0 && layout->width > 2 &&
            (name.length == 0 || text_is_name(name, "game") || text_is_name(name, "number")));
}

/* The first number in a name such as "Move 12", or -1. */
static int number_in(struct text name)
{
    size_t at = 0;
    while (at < name.length && !is_digit(name.data[at]))
        at++;
    int number = at < name.length ? 0 : -1;
    for (; at < name.length && is_digit(name.data[at]) && number < ROW_MAX_CELLS; at++)
        number = number * 10 + name.data[at] - '0';
    return number;
}

/* Columns sorted by name come as move1, move10, move2. */
static void sort_numbered_columns(struct layout *layout, const struct row *row)
{
    int numbers[ROW_MAX_CELLS];
    for (int i = 0; i < layout->move_count; i++) {
        int column = layout->move_columns[i];
        numbers[column] = number_in(row->cells[column].text);
        if (numbers[column] < 0)
            return;
    }
    for (int i = 1; i < layout->move_count; i++) {
        uint16_t column = layout->move_columns[i];
        int at = i;
        for (; at > 0 && numbers[layout->move_columns[at - 1]] > numbers[column]; at--)
            layout->move_columns[at] = layout->move_columns[at - 1];
        layout->move_columns[at] = column;
    }
}

/* A height alone may well be a player's. */
static void find_size_columns(struct layout *layout, const struct row *row)
{
    int *columns = layout->size_columns;
    for (int i = 0; i < SIZE_COLUMNS; i++)
        columns[i] = column_named(row, size_headings[i]);
    layout->has_size = columns[SIZE_WIDTH] != NO_COLUMN && columns[SIZE_HEIGHT] != NO_COLUMN;
    for (int i = 0; layout->has_size && i < SIZE_COLUMNS; i++) {
        if (columns[i] != NO_COLUMN)
            layout->roles[columns[i]] = COLUMN_NUMERIC;
    }
}

void layout_read(struct layout *layout, const struct row *row, int skipped)
{
    layout->width = row->filled;
    layout->names = layout->move_count = 0;
    for (int column = 0; column < row->filled; column++)
        layout->names += row->cells[column].text.length > 0;
    bool under_move_heading = false;
    for (int column = 0; column < row->filled; column++) {
        struct text name = row->cells[column].text;
        if (name.length > 0) /* a heading merged over several columns is saved in the first */
            under_move_heading = is_move_heading(name);
        if (under_move_heading && column >= skipped) {
            layout->roles[column] = name.length > 0 ? COLUMN_MOVES : COLUMN_MORE_MOVES;
            layout->move_columns[layout->move_count++] = (uint16_t)column;
        } else {
            bool numeric = is_serial_heading(layout, column, name) || is_move_count_heading(name);
            layout->roles[column] = numeric ? COLUMN_NUMERIC : COLUMN_OTHER;
        }
    }
    bool is_table = layout->move_count > 0 && layout->width > 1;
    layout->separator = (char)(is_table ? row->cells[0].separator : '\0');
    sort_numbered_columns(layout, row);
    find_size_columns(layout, row);
    bool may_have_board = layout->move_count == 0 && layout->names > 1;
    layout->board = may_have_board ? column_named(row, "board") : NO_COLUMN;
}
