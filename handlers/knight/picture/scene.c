#include "handlers/knight/picture/scene.h"

#include "handlers/knight/family.h"

#include <math.h>

/* Down the picture, in units. */
#define TITLE_BASELINE 52
#define CAPTION_BASELINE 82
#define VIEW_TOP 104

#define THUMBNAIL_MARGIN 30
#define SMALLEST_LABELLED_SIZE 400 /* in pixels */
#define FEWEST_SQUARES_ACROSS 5
#define TITLE_SIZE 32
#define SMALLEST_NUMBER 9
#define COORDINATE_SIZE 13
#define COORDINATE_GAP 18

/* This is for digits of size 1, in the PNG's lettering and in common sans-serif fonts. */
#define DIGIT_WIDTH 0.58

/*
 * The lower end of `across` squares that are centred on those from `low` to `high`. Where the
 * board has an edge at 0, the view does not go below it.
 */
static int32_t centred(int32_t low, int32_t high, int32_t across, int32_t edge)
{
    int32_t start = low - (across - (high - low + 1)) / 2;
    return edge == 0 && start < 0 ? 0 : start;
}

static double number_size(const struct scene *scene)
{
    int64_t highest = in_base(knight_highest_in(scene->board, scene->view), scene->base);
    double digits = (double)strlen(label_of_number("", highest).text);
    double size = scene->square_side * fmin(0.28, 0.5 / (digits * DIGIT_WIDTH));
    bool is_narrow = scene->view.right - scene->view.left < MOST_NUMBERED_ACROSS;
    return scene->has_labels && is_narrow && size >= SMALLEST_NUMBER ? size : 0;
}

void scene_frame(struct scene *scene, const struct canvas *canvas, struct knight_area subject)
{
    struct knight_area board = knight_boards[scene->board].area;
    int32_t width = subject.right - subject.left + 1;
    int32_t height = subject.top - subject.bottom + 1;
    int32_t across = width > height ? width : height;
    across = across < FEWEST_SQUARES_ACROSS ? FEWEST_SQUARES_ACROSS : across;
    int32_t left = centred(subject.left, subject.right, across, board.left);
    int32_t bottom = centred(subject.bottom, subject.top, across, board.bottom);

    scene->view = (struct knight_area){left, left + across - 1, bottom, bottom + across - 1};
    scene->has_labels = !canvas->is_png || canvas->size >= SMALLEST_LABELLED_SIZE;
    scene->side = scene->has_labels ? VIEW_SIDE : PICTURE_SIDE - 2 * THUMBNAIL_MARGIN;
    scene->square_side = scene->side / across;
    scene->origin =
        (struct point){(PICTURE_SIDE - scene->side + scene->square_side) / 2,
                       (scene->has_labels ? VIEW_TOP : THUMBNAIL_MARGIN) + scene->square_side / 2};
    scene->number_size = number_size(scene);
}

struct point scene_corner(const struct scene *scene)
{
    return (struct point){scene->origin.x - scene->square_side / 2,
                          scene->origin.y - scene->square_side / 2};
}

static void paint_number(const struct scene *scene, struct painter *painter,
                         struct knight_square square, int ink)
{
    struct point at = scene_place(scene, square);
    at.y += 0.35 * scene->number_size;
    painter->text(painter, at, label_of_number("", in_base(square.number, scene->base)).text,
                  (struct lettering){ink, scene->number_size, ANCHOR_MIDDLE});
}

static void paint_numbered_squares(const struct scene *scene, struct painter *painter)
{
    double half = scene->square_side / 2;
    for (int32_t y = scene->view.bottom; y <= scene->view.top; y++) {
        for (int32_t x = scene->view.left; x <= scene->view.right; x++) {
            if (!knight_area_has(scene->area, x, y))
                continue;
            struct knight_square square = knight_square_at(scene->board, x, y);
            struct point at = scene_place(scene, square);
            if ((x + y) % 2 == 0)
                painter->box(painter, (struct point){at.x - half, at.y - half},
                             (struct point){at.x + half, at.y + half}, INK_PANEL);
            paint_number(scene, painter, square, INK_MUTED);
        }
    }
}

static void paint_coordinate(struct painter *painter, struct point at, const char *axis,
                             int32_t value, enum anchor anchor)
{
    painter->text(painter, at, label_of_number(axis, value).text,
                  (struct lettering){INK_MUTED, COORDINATE_SIZE, anchor});
}

static void paint_coordinates(const struct scene *scene, struct painter *painter)
{
    struct knight_area view = scene->view;
    struct point corner = scene_corner(scene);
    double bottom = corner.y + scene->side;
    double beside = corner.x - COORDINATE_GAP;
    double below = bottom + COORDINATE_GAP + COORDINATE_SIZE / 2.0;
    paint_coordinate(painter, (struct point){beside, corner.y + COORDINATE_SIZE}, "y = ", view.top,
                     ANCHOR_END);
    paint_coordinate(painter, (struct point){beside, bottom}, "y = ", view.bottom, ANCHOR_END);
    paint_coordinate(painter, (struct point){corner.x, below}, "x = ", view.left, ANCHOR_START);
    paint_coordinate(painter, (struct point){corner.x + scene->side, below}, "x = ", view.right,
                     ANCHOR_END);
}

/* Paints those edges of the board that lie within the view. */
static void paint_edges(const struct scene *scene, struct painter *painter)
{
    struct knight_area view = scene->view;
    struct knight_area area = scene->area;
    /* Going anticlockwise from the left: how many squares of the view lie beyond each edge. */
    const double beyond[] = {(double)area.left - view.left, (double)area.bottom - view.bottom,
                             (double)view.right - area.right, (double)view.top - area.top};
    struct point corner = scene_corner(scene);
    double left = corner.x + fmax(beyond[0], 0) * scene->square_side;
    double bottom = corner.y + scene->side - fmax(beyond[1], 0) * scene->square_side;
    double right = corner.x + scene->side - fmax(beyond[2], 0) * scene->square_side;
    double top = corner.y + fmax(beyond[3], 0) * scene->square_side;
    const struct point corners[] = {
        {left, top}, {left, bottom}, {right, bottom}, {right, top}, {left, top}};
    for (int edge = 0; edge < 4; edge++) {
        if (beyond[edge] >= 0)
            painter->line(painter, corners + edge, 2, (struct pen){INK_MUTED, 1});
    }
}

void scene_paint_board(const struct scene *scene, struct painter *painter)
{
    if (scene->number_size > 0) {
        paint_numbered_squares(scene, painter);
        return;
    }
    paint_edges(scene, painter);
    if (scene->has_labels)
        paint_coordinates(scene, painter);
}

double scene_disc_radius(const struct scene *scene)
{
    return 0.32 * scene->square_side;
}

void scene_paint_disc(const struct scene *scene, struct painter *painter,
                      struct knight_square square, int ink)
{
    struct point at = scene_place(scene, square);
    painter->dots(painter, &at, 1, (struct pen){ink, 2 * scene_disc_radius(scene)});
    paint_number(scene, painter, square, palette_lettering_on(painter->palette, ink));
}

void scene_paint_heading(struct painter *painter, const struct label *title,
                         const struct label *caption)
{
    label_paint(painter, title, (struct point){MARGIN, TITLE_BASELINE}, VIEW_SIDE, INK_STRONG,
                TITLE_SIZE);
    label_paint(painter, caption, (struct point){MARGIN, CAPTION_BASELINE}, VIEW_SIDE, INK_MUTED,
                LEGEND_SIZE);
}
