#include "handlers/draw/canvas.h"

#include "handlers/draw/png.h"

#include <inttypes.h>

#define LARGEST_SIZE 4096

const struct option_spec look_options[] = {
    {.name = "size",
     .type = OPTION_INTEGER,
     .min = 1,
     .max = LARGEST_SIZE,
     .offset = offsetof(struct look, size)},
    {.name = "theme",
     .type = OPTION_CHOICE,
     .choices = theme_names,
     .offset = offsetof(struct look, theme)},
    {0},
};

void look_write(struct buffer *out, struct look look)
{
    if (look.size != USUAL_PICTURE_SIZE)
        buffer_printf(out, "&size=%" PRId64, look.size);
    if (look.theme != THEME_DARK)
        buffer_printf(out, "&theme=%s", theme_names[look.theme]);
}

bool canvas_write(struct canvas *canvas, struct response *response, canvas_artist *paint,
                  void *data)
{
    struct buffer *out = &response->body;
    if (!canvas->is_png) {
        response->content_type = "image/svg+xml";
        svg_begin(&canvas->svg, out, canvas->size, &canvas->palette, canvas->title,
                  canvas->description);
        bool painted = paint(data, canvas);
        svg_end(&canvas->svg);
        return painted;
    }
    response->content_type = "image/png";
    struct raster *raster = &canvas->raster;
    if (!raster_init(raster, canvas->size, &canvas->palette, canvas->soft_scale, out->context))
        return problem_interrupted(&response->problem);
    bool written =
        paint(data, canvas) && (raster_write_png(out, raster, canvas->title, canvas->description) ||
                                problem_interrupted(&response->problem));
    raster_finish(raster);
    return written;
}
