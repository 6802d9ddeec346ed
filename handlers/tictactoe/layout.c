#include "handlers/tictactoe/layout.h"

static bool is_move_heading(struct text name)
{
    return text_starts_with(name, "move");
}

int first_move_heading(const struct row *row)
{
    for (int column = 0; column < row->filled; column++) {
        if (is_move_heading(row->cells[column].text))
            return column;
    }
    return -1;
}

static bool has_word(struct text name, const char *word)
{
    size_t length = strlen(word);
    for (size_t at = 0; at + length <= name.length; at++) {
        if ((at == 0 || !is_letter(name.data[at - 1])) &&
            text_starts_with(text_after(name, at), word) &&
            (at + length == name.length || !is_letter(name.data[at + length])))
            return true;
    }
    return false;
}

/* pandas and R leave the name of their index column empty. */
static bool is_label_heading(struct text name)
{
    static const char *const words[] = {"id", "index", "name", "label",   "game",
                                        "no", "nr",    "row",  "unnamed", "student"};
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++) {
        if (has_word(name, words[i]))
            return true;
    }
    return name.length == 0 || text_is_name(name, "#") || text_is_name(name, "number");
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

void layout_read(struct layout *layout, const struct row *row, int skipped)
{
    layout->width = row->filled;
    layout->names = layout->label_columns = layout->move_count = 0;
    bool holds_moves = false;
    for (int column = 0; column < row->filled; column++) {
        struct text name = row->cells[column].text;
        if (name.length > 0) { /* a heading merged over several columns is saved in the first */
            layout->names++;
            holds_moves = is_move_heading(name);
        }
        layout->holds_moves[column] = holds_moves && column >= skipped;
        if (layout->holds_moves[column])
            layout->move_columns[layout->move_count++] = (uint16_t)column;
        if (column == layout->label_columns && column + 1 < row->filled && is_label_heading(name))
            layout->label_columns++;
    }
    if (layout->names < 2) /* a title, not a header */
        layout->label_columns = 0;
    layout->separator =
        (char)(layout->move_count > 0 && layout->width > 1 ? row->cells[0].separator : 0);
    sort_numbered_columns(layout, row);
}
