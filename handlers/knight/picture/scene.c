#include "handlers/knight/picture/scene.h"

#include <math.h>

/* Down the picture, in units. */
#define TITLE_BASELINE 52
#define CAPTION_BASELINE 82
#define VIEW_TOP 104
#define VIEW_SIDE 780
#define LEGEND_FIRST_ROW 938
#define LEGEND_SECOND_ROW 968

/* Across it. The words line up with the edges of the view. */
#define MARGIN ((PICTURE_SIDE - VIEW_SIDE) / 2)
#define SCALE_WIDTH 360
#define KEY_LEFT 530

#define THUMBNAIL_MARGIN 30
#define SMALLEST_LABELLED_SIZE 400 /* in pixels */
#define FEWEST_SQUARES_ACROSS 5
#define SMALLEST_NUMBER 9
#define LEGEND_SIZE 17
#define COORDINATE_SIZE 13
#define COORDINATE_GAP 18
#define MARKER_RADIUS 9

/* Roughly, for a size of 1, in the PNG's lettering and in common sans-serif fonts. */
#define LETTER_WIDTH 0.53
#define DIGIT_WIDTH 0.58

/* The lower end of `across` squares that are centred on those from `low` to `high`. */
static int32_t centred(enum knight_board board, int32_t low, int32_t high, int32_t across)
{
    int32_t start = low - (across - (high - low + 1)) / 2;
    return board == KNIGHT_QUADRANT && start < 0 ? 0 : start;
}

static double number_size(const struct scene *scene)
{
    struct bounds view = scene->view;
    int64_t highest = 0;
    for (int corner = 0; corner < 4; corner++) {
        struct knight_square square = knight_square_at(
            scene->board, corner & 1 ? view.left : view.right, corner & 2 ? view.bottom : view.top);
        highest = square.number > highest ? square.number : highest;
    }
    double digits = (double)strlen(label_of_number("", highest).text);
    double size = scene->square_side * fmin(0.28, 0.5 / (digits * DIGIT_WIDTH));
    return scene->has_labels && size >= SMALLEST_NUMBER ? size : 0;
}

void scene_init(struct scene *scene, const struct page *page, struct bounds path)
{
    enum knight_board board = page->variant.board;
    int32_t width = path.right - path.left + 1;
    int32_t height = path.top - path.bottom + 1;
    int32_t across = width > height ? width : height;
    across = across < FEWEST_SQUARES_ACROSS ? FEWEST_SQUARES_ACROSS : across;
    int32_t left = centred(board, path.left, path.right, across);
    int32_t bottom = centred(board, path.bottom, path.top, across);

    bool has_labels = page->format == FORMAT_SVG || page->size >= SMALLEST_LABELLED_SIZE;
    double side = has_labels ? VIEW_SIDE : PICTURE_SIDE - 2 * THUMBNAIL_MARGIN;
    double square_side = side / across;
    *scene = (struct scene){
        .board = board,
        .view = {left, left + across - 1, bottom, bottom + across - 1},
        .origin = {(PICTURE_SIDE - side + square_side) / 2,
                   (has_labels ? VIEW_TOP : THUMBNAIL_MARGIN) + square_side / 2},
        .side = side,
        .square_side = square_side,
        .has_labels = has_labels,
    };
    scene->number_size = number_size(scene);
}

static void paint_number(const struct scene *scene, struct painter *painter,
                         struct knight_square square, int ink)
{
    struct point at = scene_place(scene, square);
    at.y += 0.35 * scene->number_size;
    painter->text(painter, at, label_of_number("", square.number).text,
                  (struct lettering){ink, scene->number_size, ANCHOR_MIDDLE});
}

static void paint_numbered_squares(const struct scene *scene, struct painter *painter)
{
    double half = scene->square_side / 2;
    for (int32_t y = scene->view.bottom; y <= scene->view.top; y++) {
        for (int32_t x = scene->view.left; x <= scene->view.right; x++) {
            struct knight_square square = knight_square_at(scene->board, x, y);
            struct point at = scene_place(scene, square);
            if ((x + y) % 2 == 0)
                painter->box(painter, (struct point){at.x - half, at.y - half},
                             (struct point){at.x + half, at.y + half}, INK_BOARD);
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

/* What shows the scale where squares are too small to see: the view's ends, and the board's. */
static void paint_surround(const struct scene *scene, struct painter *painter)
{
    struct bounds view = scene->view;
    double left = scene->origin.x - scene->square_side / 2;
    double top = scene->origin.y - scene->square_side / 2;
    const struct point corners[] = {
        {left, top}, {left, top + scene->side}, {left + scene->side, top + scene->side}};
    if (scene->board == KNIGHT_QUADRANT && view.left == 0)
        painter->line(painter, corners, 2, (struct pen){INK_MUTED, 1});
    if (scene->board == KNIGHT_QUADRANT && view.bottom == 0)
        painter->line(painter, corners + 1, 2, (struct pen){INK_MUTED, 1});
    if (!scene->has_labels)
        return;
    double beside = left - COORDINATE_GAP;
    double below = corners[1].y + COORDINATE_GAP + COORDINATE_SIZE / 2.0;
    paint_coordinate(painter, (struct point){beside, top + COORDINATE_SIZE}, "y = ", view.top,
                     ANCHOR_END);
    paint_coordinate(painter, (struct point){beside, corners[1].y}, "y = ", view.bottom,
                     ANCHOR_END);
    paint_coordinate(painter, (struct point){left, below}, "x = ", view.left, ANCHOR_START);
    paint_coordinate(painter, (struct point){corners[2].x, below}, "x = ", view.right, ANCHOR_END);
}

void scene_paint_board(const struct scene *scene, struct painter *painter)
{
    if (scene->number_size > 0)
        paint_numbered_squares(scene, painter);
    else
        paint_surround(scene, painter);
}

static double stop_radius(const struct scene *scene)
{
    return 0.32 * scene->square_side;
}

void scene_paint_stop(const struct scene *scene, struct painter *painter,
                      struct knight_square square, int ink)
{
    struct point at = scene_place(scene, square);
    painter->dots(painter, &at, 1, (struct pen){ink, 2 * stop_radius(scene)});
    paint_number(scene, painter, square, ink < SCALE_INKS / 2 ? INK_BRIGHT : INK_BACKGROUND);
}

enum marker {
    MARKER_FIRST,
    MARKER_LAST,
    MARKER_TRAP,
};

/* Each has a shape of its own, so that colour alone never tells them apart. */
static void trace_marker(struct painter *painter, enum marker marker, struct point at,
                         double radius, struct pen pen)
{
    enum {
        RING_PIECES = 48
    };
    struct point points[RING_PIECES + 1];
    int pieces = marker == MARKER_FIRST ? RING_PIECES : 4;
    /* A turn by 1/48 of a circle, or a quarter turn. */
    struct point turn = pieces == 4 ? (struct point){0, 1} : (struct point){0.99144486, 0.13052619};
    struct point arm = marker == MARKER_FIRST  ? (struct point){radius, 0}
                       : marker == MARKER_LAST ? (struct point){1.4 * radius, 0}
                                               : (struct point){radius, radius};
    for (int i = 0; i <= pieces; i++) {
        points[i] = (struct point){at.x + arm.x, at.y + arm.y};
        arm = (struct point){arm.x * turn.x - arm.y * turn.y, arm.x * turn.y + arm.y * turn.x};
    }
    painter->line(painter, points, (size_t)pieces + 1, pen);
}

/* On a dark rim, to stand out from any part of the scale. */
static void paint_marker(struct painter *painter, enum marker marker, struct point at,
                         double radius)
{
    int ink = marker == MARKER_TRAP ? INK_TRAP : INK_BRIGHT;
    trace_marker(painter, marker, at, radius, (struct pen){INK_BACKGROUND, 8});
    trace_marker(painter, marker, at, radius, (struct pen){ink, 3.5});
}

void scene_paint_markers(const struct scene *scene, struct painter *painter,
                         struct knight_square first, struct knight_square last, bool trapped)
{
    double radius = scene->number_size > 0 ? stop_radius(scene) + 4 : MARKER_RADIUS;
    paint_marker(painter, MARKER_FIRST, scene_place(scene, first), radius);
    paint_marker(painter, trapped ? MARKER_TRAP : MARKER_LAST, scene_place(scene, last), radius);
}

/* At this size, or smaller if it would run past the margin. */
static void paint_fitted(struct painter *painter, struct point at, const struct label *label,
                         int ink, double size)
{
    double room = PICTURE_SIDE - MARGIN - at.x;
    double fitting_size = room / (LETTER_WIDTH * (double)strlen(label->text));
    painter->text(painter, at, label->text,
                  (struct lettering){ink, fmin(size, fitting_size), ANCHOR_START});
}

static void paint_scale(struct painter *painter, const struct labels *labels)
{
    /* Each box reaches the end, and is painted over, so that no seam shows between two. */
    for (int ink = 0; ink < SCALE_INKS; ink++)
        painter->box(
            painter,
            (struct point){MARGIN + SCALE_WIDTH * (double)ink / SCALE_INKS, LEGEND_FIRST_ROW - 7},
            (struct point){MARGIN + SCALE_WIDTH, LEGEND_FIRST_ROW + 7}, ink);
    painter->text(painter, (struct point){MARGIN, LEGEND_SECOND_ROW + 6}, labels->first_step.text,
                  (struct lettering){INK_MUTED, LEGEND_SIZE, ANCHOR_START});
    painter->text(painter, (struct point){MARGIN + SCALE_WIDTH, LEGEND_SECOND_ROW + 6},
                  labels->last_step.text, (struct lettering){INK_MUTED, LEGEND_SIZE, ANCHOR_END});
}

static void paint_key(struct painter *painter, enum marker marker, double row,
                      const struct label *label)
{
    paint_marker(painter, marker, (struct point){KEY_LEFT, row}, MARKER_RADIUS - 2);
    paint_fitted(painter, (struct point){KEY_LEFT + 22, row + 6}, label, INK_MUTED, LEGEND_SIZE);
}

void scene_paint_labels(struct painter *painter, const struct labels *labels, bool trapped)
{
    paint_fitted(painter, (struct point){MARGIN, TITLE_BASELINE}, &labels->title, INK_BRIGHT, 32);
    paint_fitted(painter, (struct point){MARGIN, CAPTION_BASELINE}, &labels->caption, INK_MUTED,
                 LEGEND_SIZE);
    paint_scale(painter, labels);
    paint_key(painter, MARKER_FIRST, LEGEND_FIRST_ROW, &labels->first_square);
    paint_key(painter, trapped ? MARKER_TRAP : MARKER_LAST, LEGEND_SECOND_ROW,
              &labels->last_square);
}
