/*
 * A page as a picture. The walk is followed twice, to measure it and then to paint it, so nothing
 * is stored for a step.
 */
#include "handlers/knight/picture/path.h"
#include "handlers/knight/picture/png.h"
#include "handlers/knight/picture/svg.h"

struct picture {
    struct page *page;
    struct extent extent;
    struct scene scene;
    struct path path;
    struct labels labels;
};

static bool paint(const struct request *request, struct response *response, struct picture *picture,
                  struct painter *painter)
{
    struct page *page = picture->page;
    const struct scene *scene = &picture->scene;
    struct path *path = &picture->path;
    path->painter = painter;
    scene_paint_board(scene, painter);
    if (!page_follow(request, response, page, path_paint, path))
        return false;
    if (scene->number_size > 0 && !page_follow(request, response, page, path_paint_stops, path))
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
    if (!raster_init(&raster, picture->page->size, picture->path.style == PATH_SOFT,
                     request->context))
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
    if (!page_follow(request, response, page, path_measure, &picture.extent))
        return false;
    scene_init(&picture.scene, page, picture.extent.bounds);
    path_init(&picture.path, page, &picture.scene, &picture.extent);
    labels_init(&picture.labels, page, picture.extent.first.number, picture.extent.last.number,
                picture.path.style == PATH_SQUARES_ONLY, request->context);
    return page->format == FORMAT_SVG ? write_svg(request, response, &picture)
                                      : write_png(request, response, &picture);
}
