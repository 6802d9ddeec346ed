#include "core/tictactoe/solver/geometry.h"

static void add_lines(struct geometry *geometry, struct tictactoe_rules rules, int right, int down)
{
    for (int index = 0; index < tictactoe_cells(rules); index++) {
        int last_x = index % rules.width + (rules.k - 1) * right;
        int last_y = index / rules.width + (rules.k - 1) * down;
        if (last_x < 0 || last_x >= rules.width || last_y >= rules.height)
            continue;
        cell_set line = 0;
        for (int along = 0; along < rules.k; along++)
            line |= only(index + along * (down * rules.width + right));
        geometry->lines[geometry->line_count++] = line;
    }
}

/* The bits of a symmetry's number mirror x, mirror y and, on a square, swap the two. */
static int image_of(struct tictactoe_rules rules, int symmetry, int index)
{
    int x = index % rules.width;
    int y = index / rules.width;
    if (symmetry & 1)
        x = rules.width - 1 - x;
    if (symmetry & 2)
        y = rules.height - 1 - y;
    return symmetry & 4 ? x * rules.width + y : y * rules.width + x;
}

void geometry_init(struct geometry *geometry, struct tictactoe_rules rules)
{
    geometry->board = only(tictactoe_cells(rules)) - 1;
    geometry->line_count = 0;
    add_lines(geometry, rules, 1, 0);
    if (rules.k > 1) { /* a single cell is the same line in every direction */
        add_lines(geometry, rules, 0, 1);
        add_lines(geometry, rules, 1, 1);
        add_lines(geometry, rules, -1, 1);
    }
    geometry->symmetry_count = rules.width == rules.height ? 8 : 4;
    for (int symmetry = 0; symmetry < geometry->symmetry_count; symmetry++) {
        for (int index = 0; index < tictactoe_cells(rules); index++)
            geometry->images[symmetry][index] = (uint8_t)image_of(rules, symmetry, index);
    }
}

bool geometry_has_line(const struct geometry *geometry, cell_set marks)
{
    for (int i = 0; i < geometry->line_count; i++) {
        if ((geometry->lines[i] & ~marks) == 0)
            return true;
    }
    return false;
}

static cell_set image_of_set(const uint8_t *images, cell_set cells)
{
    cell_set image = 0;
    for (; cells; cells &= cells - 1)
        image |= only(images[first_of(cells)]);
    return image;
}

struct position geometry_image(const struct geometry *geometry, int symmetry,
                               struct position position)
{
    const uint8_t *images = geometry->images[symmetry];
    return (struct position){image_of_set(images, position.mover),
                             image_of_set(images, position.waiter)};
}
