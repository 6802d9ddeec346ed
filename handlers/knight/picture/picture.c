/*
 * A page as a picture. The walk is followed twice, to measure it and then to paint it, so nothing
 * is stored for a step.
 */
#include "handlers/knight/picture/png.h"
#include "handlers/knight/picture/scene.h"
#include "handlers/knight/picture/svg.h"

#include <math.h>
#include <stdlib.h>

/* The pixels that a PNG may visit for each style. Past them, it takes the next plainer one. */
#define SOFT_PIXEL_BUDGET 40e6
#define HAIRLINE_PIXEL_BUDGET 100e6
#define HAIRLINE_PIXELS_PER_STEP 4

enum path_style {
    PATH_SOFT,
    PATH_HAIRLINE,
    PATH_SQUARES_ONLY,
};

/* What the first pass learns. */
struct extent {
    struct bounds bounds;
    struct knight_square first;
    struct knight_square last;
    int64_t length; /* of all leaps, each along its longer axis, in squares */
};

struct picture {
    struct page *page;
    struct extent extent;
    struct scene scene;
    struct labels labels;
    enum path_style style;
    double line_width;
    double finest_detail; /* a point nearer than this to the one before adds nothing */
    struct painter *painter;
    struct point previous;
};

static bool measure(void *context, struct knight_steps steps)
{
    struct extent extent = *(struct extent *)context;
    if (extent.first.number == 0) {
        struct knight_square first = steps.squares[0];
        extent = (struct extent){{first.x, first.x, first.y, first.y}, first, first, 0};
    }
    for (size_t i = 0; i < steps.count; i++) {
        struct knight_square square = steps.squares[i];
        struct bounds *bounds = &extent.bounds;
        bounds->left = square.x < bounds->left ? square.x : bounds->left;
        bounds->right = square.x > bounds->right ? square.x : bounds->right;
        bounds->bottom = square.y < bounds->bottom ? square.y : bounds->bottom;
        bounds->top = square.y > bounds->top ? square.y : bounds->top;
        int dx = abs(square.x - extent.last.x);
        int dy = abs(square.y - extent.last.y);
        extent.length += dx > dy ? dx : dy;
        extent.last = square;
    }
    *(struct extent *)context = extent;
    return true;
}

/* The distance between the nearest squares that the piece can visit, in units. */
static double pitch_of(const struct picture *picture)
{
    return picture->scene.square_side * knight_piece_spacing(&picture->page->variant.piece);
}

static void choose_style(struct picture *picture)
{
    const struct page *page = picture->page;
    const struct scene *scene = &picture->scene;
    double length = (double)picture->extent.length * scene->square_side;
    /* Lines grow thinner as they crowd, so that the background shows between them. */
    double uncrowded = 0.25 * scene->side * scene->side / fmax(length, 1);
    double widest = fmin(fmax(0.07 * pitch_of(picture), 2.2), 8);
    picture->line_width = fmax(fmin(uncrowded, widest), 0.3);
    picture->style = PATH_SOFT;
    if (page->format == FORMAT_SVG)
        return;

    double zoom = page->size / PICTURE_SIDE;
    double steps = (double)(page->last - page->from);
    double pixels = length * zoom;
    double soft_width = picture->line_width * zoom + 3;
    picture->finest_detail = 0.5 / zoom;
    if (pixels > HAIRLINE_PIXEL_BUDGET + HAIRLINE_PIXELS_PER_STEP * steps)
        picture->style = PATH_SQUARES_ONLY;
    else if (uncrowded * zoom < 0.25 ||
             (pixels + fmin(steps, 2 * pixels) * soft_width) * soft_width > SOFT_PIXEL_BUDGET)
        picture->style = PATH_HAIRLINE;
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

#define LONGEST_STRETCH 256

static void paint_stretch(struct picture *picture, const struct knight_square *squares,
                          size_t count, int ink)
{
    struct point points[LONGEST_STRETCH + 1] = {picture->previous};
    struct point previous = picture->previous;
    size_t kept = 1;
    for (size_t i = 0; i < count; i++) {
        struct point point = scene_place(&picture->scene, squares[i]);
        if (fabs(point.x - previous.x) + fabs(point.y - previous.y) > picture->finest_detail)
            previous = points[kept++] = point;
    }
    picture->previous = previous;
    struct painter *painter = picture->painter;
    if (picture->style == PATH_SQUARES_ONLY)
        painter->dots(painter, points + 1, kept - 1, (struct pen){ink, pitch_of(picture)});
    else if (kept > 1)
        painter->line(painter, points, kept, (struct pen){ink, picture->line_width});
}

static bool paint_path(void *context, struct knight_steps steps)
{
    struct picture *picture = context;
    for (size_t done = 0; done < steps.count;) {
        int64_t step = steps.first + (int64_t)done;
        int64_t alike = steps_in_ink(picture->page, step);
        size_t count = alike < LONGEST_STRETCH ? (size_t)alike : LONGEST_STRETCH;
        count = count < steps.count - done ? count : steps.count - done;
        paint_stretch(picture, steps.squares + done, count, ink_of(picture->page, step));
        done += count;
    }
    return true;
}

static bool paint_stops(void *context, struct knight_steps steps)
{
    const struct picture *picture = context;
    for (size_t i = 0; i < steps.count; i++)
        scene_paint_stop(&picture->scene, picture->painter, steps.squares[i],
                         ink_of(picture->page, steps.first + (int64_t)i));
    return true;
}

static bool paint(const struct request *request, struct response *response, struct picture *picture,
                  struct painter *painter)
{
    struct page *page = picture->page;
    const struct scene *scene = &picture->scene;
    picture->painter = painter;
    picture->previous = scene_place(scene, picture->extent.first);
    scene_paint_board(scene, painter);
    if (!page_follow(request, response, page, paint_path, picture))
        return false;
    if (scene->number_size > 0 && !page_follow(request, response, page, paint_stops, picture))
        return false;
    scene_paint_markers(scene, painter, picture->extent.first, picture->extent.last, page->trapped);
    if (scene->has_labels)
        scene_paint_labels(painter, &picture->labels, page->trapped);
    return true;
}

static bool write_svg(const struct request *request, struct response *response,
                      struct picture *picture)
{
    struct svg svg;
    response->content_type = "image/svg+xml";
    svg_begin(&svg, &response->body, picture->page->size, &picture->labels);
    bool painted = paint(request, response, picture, &svg.painter);
    svg_end(&svg);
    return painted;
}

static bool write_png(const struct request *request, struct response *response,
                      struct picture *picture)
{
    struct raster raster;
    response->content_type = "image/png";
    if (!raster_init(&raster, picture->page->size, picture->style == PATH_SOFT, request->resources))
        return problem_interrupted(&response->problem);
    bool written = paint(request, response, picture, &raster.painter) &&
                   (raster_write_png(&raster, &picture->labels, &response->body) ||
                    problem_interrupted(&response->problem));
    raster_finish(&raster);
    return written;
}

bool picture_write(const struct request *request, struct response *response, struct page *page)
{
    struct picture picture = {.page = page};
    if (response_defer(request, response, WORKLOAD_LONG) ||
        !page_follow(request, response, page, measure, &picture.extent))
        return false;
    scene_init(&picture.scene, page, picture.extent.bounds);
    choose_style(&picture);
    labels_init(&picture.labels, page, picture.extent.first.number, picture.extent.last.number,
                picture.style == PATH_SQUARES_ONLY, request->resources);
    return page->format == FORMAT_SVG ? write_svg(request, response, &picture)
                                      : write_png(request, response, &picture);
}
