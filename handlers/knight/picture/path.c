#include "handlers/knight/picture/path.h"

#include <math.h>
#include <stdlib.h>

/* The pixels that a PNG may visit in each style. Past them, it takes the next plainer one. */
#define SOFT_PIXEL_BUDGET 40e6
#define HAIRLINE_PIXEL_BUDGET 100e6
#define HAIRLINE_PIXELS_PER_STEP 4

/* Leaps this long, in units, hide the path once their lines would cover the view this often. */
#define LONG_LEAP 20
#define HIDING_LAYERS 3

/* Lines grow thinner as they crowd, to cover about this share of the view. Widths are in units. */
#define INKED_SHARE 0.4
#define THINNEST_LINE 0.5
#define USUAL_LINE 2.4
#define THICKEST_LINE 8

#define LONGEST_STRETCH 256

bool path_measure(void *extent, struct knight_steps steps)
{
    struct extent so_far = *(struct extent *)extent;
    if (so_far.first.number == 0) {
        struct knight_square first = steps.squares[0];
        so_far = (struct extent){{first.x, first.x, first.y, first.y}, first, first, 0};
    }
    for (size_t i = 0; i < steps.count; i++) {
        struct knight_square square = steps.squares[i];
        struct bounds *bounds = &so_far.bounds;
        bounds->left = square.x < bounds->left ? square.x : bounds->left;
        bounds->right = square.x > bounds->right ? square.x : bounds->right;
        bounds->bottom = square.y < bounds->bottom ? square.y : bounds->bottom;
        bounds->top = square.y > bounds->top ? square.y : bounds->top;
        int dx = abs(square.x - so_far.last.x);
        int dy = abs(square.y - so_far.last.y);
        so_far.length += dx > dy ? dx : dy;
        so_far.last = square;
    }
    *(struct extent *)extent = so_far;
    return true;
}

/* `length` is the whole path's, in units. */
static enum path_style choose_style(const struct path *path, double length, double layers)
{
    const struct page *page = path->page;
    double steps = (double)(page->last - page->from);
    if (length > LONG_LEAP * steps && layers > HIDING_LAYERS)
        return PATH_SQUARES_ONLY;
    if (page->format == FORMAT_SVG)
        return PATH_SOFT;
    double zoom = page->size / PICTURE_SIDE;
    double pixels = length * zoom;
    if (pixels > HAIRLINE_PIXEL_BUDGET + HAIRLINE_PIXELS_PER_STEP * steps)
        return PATH_SQUARES_ONLY;
    double breadth = path->width * zoom + 3;
    double segments = fmin(steps, length / path->finest_detail);
    bool too_dear = (pixels + segments * breadth) * breadth > SOFT_PIXEL_BUDGET;
    bool edges_show = layers < zoom;
    return edges_show && !too_dear ? PATH_SOFT : PATH_HAIRLINE;
}

void path_init(struct path *path, const struct page *page, const struct scene *scene,
               const struct extent *extent)
{
    double length = fmax((double)extent->length * scene->square_side, 1);
    double layers = length / (scene->side * scene->side);
    double pitch = scene->square_side * knight_piece_spacing(&page->variant.piece);
    double uncrowded = fmin(fmax(0.07 * pitch, USUAL_LINE), THICKEST_LINE);
    *path = (struct path){
        .page = page,
        .scene = scene,
        .width = fmax(fmin(INKED_SHARE / layers, uncrowded), THINNEST_LINE),
        .finest_detail = page->format == FORMAT_SVG ? 0 : 0.5 * PICTURE_SIDE / page->size,
        .previous = scene_place(scene, extent->first),
    };
    path->style = choose_style(path, length, layers);
    if (path->style == PATH_SQUARES_ONLY)
        path->width = page->format == FORMAT_SVG ? fmax(1.2 * pitch, 1) : pitch;
}

/* Inks are spread evenly from the page's first step to its last. */
static int ink_of(const struct page *page, int64_t step)
{
    int64_t span = page->last - page->from;
    return span == 0 ? 0 : (int)((step - page->from) * (SCALE_INKS - 1) / span);
}

/* How many steps from this one on have its ink. */
static int64_t steps_in_ink(const struct page *page, int64_t step)
{
    int64_t span = page->last - page->from;
    int64_t next =
        page->from + ((ink_of(page, step) + 1) * span + SCALE_INKS - 2) / (SCALE_INKS - 1);
    return next > step ? next - step : 1;
}

static void paint_stretch(struct path *path, const struct knight_square *squares, size_t count,
                          int ink)
{
    struct point points[LONGEST_STRETCH + 1] = {path->previous};
    struct point previous = path->previous;
    size_t kept = 1;
    for (size_t i = 0; i < count; i++) {
        struct point point = scene_place(path->scene, squares[i]);
        if (fabs(point.x - previous.x) + fabs(point.y - previous.y) > path->finest_detail)
            previous = points[kept++] = point;
    }
    path->previous = previous;
    struct painter *painter = path->painter;
    struct pen pen = {ink, path->width};
    if (kept > 1 && path->style == PATH_SQUARES_ONLY)
        painter->dots(painter, points + 1, kept - 1, pen);
    else if (kept > 1)
        painter->line(painter, points, kept, pen);
}

bool path_paint(void *path, struct knight_steps steps)
{
    const struct page *page = ((struct path *)path)->page;
    for (size_t done = 0; done < steps.count;) {
        int64_t step = steps.first + (int64_t)done;
        int64_t alike = steps_in_ink(page, step);
        size_t count = alike < LONGEST_STRETCH ? (size_t)alike : LONGEST_STRETCH;
        count = count < steps.count - done ? count : steps.count - done;
        paint_stretch(path, steps.squares + done, count, ink_of(page, step));
        done += count;
    }
    return true;
}

bool path_paint_stops(void *path, struct knight_steps steps)
{
    const struct path *stops = path;
    for (size_t i = 0; i < steps.count; i++)
        scene_paint_stop(stops->scene, stops->painter, steps.squares[i],
                         ink_of(stops->page, steps.first + (int64_t)i));
    return true;
}
