#include "handlers/tictactoe/rows.h"

#include "handlers/read/body.h"
#include "handlers/tictactoe/words.h"

static bool is_separator(char byte)
{
    return byte == ',' || byte == ';' || byte == '\t';
}

/* The bytes of the space at this place, if it is neither a tab nor a line ending. */
static inline size_t space_at(struct text text, size_t at)
{
    if (at == text.length || is_digit(text.data[at]) || text.data[at] == '\t' ||
        is_line_end(text.data[at]))
        return 0;
    return text_leading_space(text_after(text, at));
}

static inline size_t skip_spaces(struct text text, size_t at)
{
    for (size_t space; (space = space_at(text, at)) > 0;)
        at += space;
    return at;
}

static inline bool ends_cell(const struct row_reader *reader, size_t at)
{
    struct text rest = reader->rest;
    return at == rest.length || is_separator(rest.data[at]) || is_line_end(rest.data[at]) ||
           (reader->by_spaces && space_at(rest, at));
}

/* Where the quote that starts the text is closed, or 0. */
static size_t closing_quote_at(struct text text)
{
    for (size_t at = 1; at < text.length; at++) {
        if (text.data[at] != '"')
            continue;
        if (at + 1 == text.length || text.data[at + 1] != '"')
            return at;
        at++;
    }
    return 0;
}

/* Where the bracket that starts the text is closed on its line, or 0. */
static size_t closing_bracket_at(struct text text)
{
    char closing = closing_bracket(text);
    for (size_t at = 1; closing && at < text.length; at++) {
        if (text.data[at] == closing)
            return at;
        if (text.data[at] == text.data[0] || is_line_end(text.data[at]))
            break;
    }
    return 0;
}

/* Returns the cell's length, or 0 if it is not a well-formed quoted one. */
static size_t read_quoted(struct row_reader *reader, struct row *row, struct cell *cell)
{
    size_t closing = closing_quote_at(reader->rest);
    struct text inside = {reader->rest.data + 1, closing > 0 ? closing - 1 : 0};
    size_t lines = text_count_line_ends(inside);
    size_t end = reader->by_spaces ? closing + 1 : skip_spaces(reader->rest, closing + 1);
    if (closing == 0 || !ends_cell(reader, end)) {
        row->unclosed_quote |= closing == 0 || lines > 0;
        return 0;
    }
    reader->line += lines;
    cell->text = text_trim(inside);
    return end;
}

static size_t read_unquoted(const struct row_reader *reader, struct cell *cell)
{
    struct text rest = reader->rest;
    size_t end = closing_bracket_at(rest);
    while (!ends_cell(reader, end))
        end++;
    cell->text = (struct text){rest.data, end};
    if (end > 0 && !is_digit(rest.data[end - 1]))
        cell->text = text_trim(cell->text);
    return end;
}

static void read_cell(struct row_reader *reader, struct row *row, struct cell *cell)
{
    const char *start = reader->rest.data;
    reader->rest = text_after(reader->rest, skip_spaces(reader->rest, 0));
    bool opens_quote = reader->rest.length > 0 && reader->rest.data[0] == '"';
    size_t end = opens_quote ? read_quoted(reader, row, cell) : 0;
    cell->quoted = end > 0;
    if (!cell->quoted)
        end = read_unquoted(reader, cell);
    struct text rest = text_after(reader->rest, end);
    cell->raw = (struct text){start, (size_t)(rest.data - start)};
    cell->separator = '\0';
    if (rest.length > 0 && is_separator(rest.data[0])) {
        cell->separator = rest.data[0];
        rest = text_after(rest, 1);
    } else if (rest.length > 0 && !is_line_end(rest.data[0])) {
        cell->separator = ' ';
    }
    reader->rest = rest;
}

struct text cell_exactly(const struct cell *cell)
{
    return cell->quoted ? inside(text_trim(cell->raw)) : cell->text;
}

void rows_skip_line(struct row_reader *reader)
{
    struct text rest = text_after(reader->rest, body_first_line(reader->rest).length);
    bool both = rest.length > 1 && rest.data[0] == '\r' && rest.data[1] == '\n';
    reader->rest = text_after(rest, both ? 2 : rest.length > 0);
    reader->line++;
}

void rows_next(struct row_reader *reader, struct row *row)
{
    row->line = reader->line;
    row->count = row->filled = 0;
    row->mixed = row->unclosed_quote = row->too_wide = false;
    struct cell spare;
    struct cell *cell;
    do {
        cell = row->count < ROW_MAX_CELLS ? &row->cells[row->count++] : &spare;
        read_cell(reader, row, cell);
        row->mixed |= cell->separator && cell->separator != row->cells[0].separator;
        if (cell->text.length > 0) {
            row->filled = row->count;
            row->too_wide |= cell == &spare;
        }
    } while (cell->separator);
    rows_skip_line(reader);
}

void row_keep_separator(struct row *row, char separator)
{
    int count = 0;
    row->filled = 0;
    for (int i = 0; i < row->count; i++) {
        struct cell cell = row->cells[i];
        int first = i;
        while (i + 1 < row->count && row->cells[i].separator != separator)
            i++;
        if (i > first) {
            struct cell last = row->cells[i];
            cell.raw.length = (size_t)(last.raw.data + last.raw.length - cell.raw.data);
            cell = (struct cell){text_trim(cell.raw), cell.raw, last.separator, false};
        }
        row->cells[count++] = cell;
        if (cell.text.length > 0)
            row->filled = count;
    }
    row->count = count;
    row->mixed = false;
}

/* Separators within quotes or brackets belong to a cell, and say nothing about the file. */
static bool has_separator(struct text text)
{
    while (text.length > 0 && !is_separator(text.data[0])) {
        size_t closing = text.data[0] == '"' ? closing_quote_at(text) : closing_bracket_at(text);
        text = text_after(text, closing + 1);
    }
    return text.length > 0;
}

void rows_init(struct row_reader *reader, struct text text, size_t skipped_lines)
{
    *reader = (struct row_reader){.rest = text, .line = 1};
    while (reader->line <= skipped_lines && reader->rest.length > 0)
        rows_skip_line(reader);
    reader->by_spaces = !has_separator(reader->rest);
}
