#include "render/painter.h"

#include "base/hash.h"

#include <math.h>
#include <string.h>

/* As in paint.frag. */
typedef enum Brush { BRUSH_BOX, BRUSH_SHADOW, BRUSH_LINE, BRUSH_AREA } Brush;

/* Pixels from which the plain middle of a box repays a draw call with a cheaper program. */
enum { LARGE_AREA = 20000 };

/* In pixels. */
typedef struct Edges {
    float left, top, right, bottom;
} Edges;

typedef struct Painter {
    Gpu *gpu;
    Atlas *atlas;
    SvgWorker *svg_worker;
    Fonts *fonts;
    Program program; /* of what is queued */
    Edges clip;
} Painter;

static Edges snap(Rect rect, float scale)
{
    return (Edges){roundf(rect.x * scale), roundf(rect.y * scale),
                   roundf((rect.x + rect.width) * scale), roundf((rect.y + rect.height) * scale)};
}

static Edges grow(Edges edges, float by)
{
    return (Edges){edges.left - by, edges.top - by, edges.right + by, edges.bottom + by};
}

static Edges overlap(Edges a, Edges b)
{
    return (Edges){fmaxf(a.left, b.left), fmaxf(a.top, b.top), fminf(a.right, b.right),
                   fminf(a.bottom, b.bottom)};
}

static float area_of(Edges edges)
{
    return fmaxf(edges.right - edges.left, 0) * fmaxf(edges.bottom - edges.top, 0);
}

static void flush(Painter *painter)
{
    gpu_use(painter->gpu, painter->program);
    uniform_texture("atlas", 0, painter->atlas->texture);
    gpu_flush(painter->gpu);
}

/* Shapes are worked out from each pixel's position, so clipping is only a smaller rectangle. */
static void paint(Painter *painter, Program program, Edges edges, const Vertex *vertex)
{
    Edges shown = overlap(edges, painter->clip);
    if (area_of(shown) <= 0)
        return;
    if (program != painter->program) {
        flush(painter);
        painter->program = program;
    }
    gpu_rect(painter->gpu,
             (Rect){shown.left, shown.top, shown.right - shown.left, shown.bottom - shown.top},
             vertex);
}

/* Paints a shape that is plain `vertex->color` from `rim` pixels inside its edges. */
static void paint_rimmed(Painter *painter, Edges outer, float rim, const Vertex *vertex)
{
    Edges inner = grow(outer, -ceilf(rim));
    if (area_of(overlap(inner, painter->clip)) < LARGE_AREA) {
        paint(painter, PROGRAM_PAINT, outer, vertex);
        return;
    }
    if (vertex->color[3] >= 1) {
        flush(painter);
        Edges shown = overlap(inner, painter->clip);
        gpu_blot(painter->gpu,
                 (Rect){shown.left, shown.top, shown.right - shown.left, shown.bottom - shown.top},
                 vertex);
    } else if (vertex->color[3] > 0) {
        paint(painter, PROGRAM_FILL, inner, vertex);
    }
    const Edges sides[] = {
        {outer.left, outer.top, outer.right, inner.top},
        {outer.left, inner.top, inner.left, inner.bottom},
        {inner.right, inner.top, outer.right, inner.bottom},
        {outer.left, inner.bottom, outer.right, outer.bottom},
    };
    for (int i = 0; i < COUNT_OF(sides); i++)
        paint(painter, PROGRAM_PAINT, sides[i], vertex);
}

static void paint_box(Painter *painter, const DrawCommand *command, Vertex *vertex)
{
    float scale = painter->gpu->scale;
    if (command->rect.width <= 0 || command->rect.height <= 0)
        return;
    Edges box = snap(command->rect, scale);
    box.right = fmaxf(box.right, box.left + 1);
    box.bottom = fmaxf(box.bottom, box.top + 1);
    float radius =
        fminf(command->box.radius * scale, fminf(box.right - box.left, box.bottom - box.top) / 2);
    memcpy(vertex->shape, &box, sizeof box);
    vertex->style[1] = radius;

    if (command->kind == DRAW_SHADOW) {
        float blur = ceilf(fmaxf(command->box.blur * scale, 1));
        vertex->style[0] = BRUSH_SHADOW;
        vertex->style[2] = blur;
        paint_rimmed(painter, grow(box, blur), blur + fmaxf(blur, radius), vertex);
        return;
    }
    float border =
        command->box.border_width > 0 ? fmaxf(floorf(command->box.border_width * scale), 1) : 0;
    vertex->style[0] = BRUSH_BOX;
    vertex->style[2] = border;
    vertex->style[3] = command->box.dashed ? roundf(7 * scale) : 0;
    color_unpack(command->box.border_color, vertex->extra);
    paint_rimmed(painter, box, fmaxf(radius, border), vertex);
}

/* Frees the image. NULL if it is too large even for an empty atlas. */
static Sprite *keep(Painter *painter, uint64_t key, Image *image)
{
    Sprite *sprite = atlas_add(painter->atlas, key, image);
    if (!sprite) {
        flush(painter);
        atlas_clear(painter->atlas);
        sprite = atlas_add(painter->atlas, key, image);
    }
    image_free(image);
    return sprite;
}

/* `zoom` is the pixels that each texel covers. */
static void paint_sprite(Painter *painter, const Sprite *sprite, Point at, float zoom,
                         Vertex *vertex)
{
    float left = at.x + sprite->left, top = at.y + sprite->top;
    memcpy(vertex->shape, (float[]){left, top, sprite->x, sprite->y}, sizeof vertex->shape);
    vertex->style[1] = 1 / zoom;
    paint(painter, PROGRAM_SPRITE,
          (Edges){left, top, left + sprite->width * zoom, top + sprite->height * zoom}, vertex);
}

static void paint_text(Painter *painter, const DrawCommand *command, Vertex *vertex)
{
    float scale = painter->gpu->scale;
    Font font = command->text.font;
    Point at = {roundf(command->rect.x * scale), roundf(command->text.baseline * scale)};
    float reach = 2 * font.size * scale;
    if (at.y + reach < painter->clip.top || at.y - reach > painter->clip.bottom)
        return;

    uint64_t key = hash_bytes(hash_bytes(DRAW_TEXT, &scale, sizeof scale), &font, sizeof font);
    key = hash_string(key, command->text.string);
    Sprite *sprite = atlas_find(painter->atlas, key);
    if (!sprite) {
        Lettering line = fonts_set(painter->fonts, font, scale, command->text.string, ATLAS_SIDE);
        sprite = keep(painter, key, &line.image);
        if (!sprite)
            return;
        sprite->left = line.left;
        sprite->top = line.top;
    }
    paint_sprite(painter, sprite, at, 1, vertex);
}

static void paint_picture(Painter *painter, const DrawCommand *command, Vertex *vertex)
{
    /* The size is rounded apart from the place, so that a moving picture is rasterised once. */
    float scale = painter->gpu->scale;
    Point at = {roundf(command->rect.x * scale), roundf(command->rect.y * scale)};
    float width = roundf(command->rect.width * scale),
          height = roundf(command->rect.height * scale);
    if (area_of(overlap((Edges){at.x, at.y, at.x + width, at.y + height}, painter->clip)) <= 0)
        return;

    float zoom = ceilf(fmaxf(width, height) / ATLAS_SIDE);
    int size[] = {(int)ceilf(width / zoom), (int)ceilf(height / zoom)};
    bool is_svg = command->kind == DRAW_PICTURE;
    uint64_t key = hash_bytes(command->kind, size, sizeof size);
    key = is_svg ? hash_string(key, command->svg) : hash_number(key, (int64_t)command->bitmap.hash);
    const Sprite *sprite = atlas_find(painter->atlas, key);
    if (!sprite && is_svg && painter->svg_worker && image_svg_is_slow(command->svg)) {
        svg_worker_begin(painter->svg_worker, key, command->svg, size[0], size[1]);
    } else if (!sprite) {
        Image image = is_svg ? image_from_svg(command->svg, size[0], size[1])
                             : image_from_bitmap(command->bitmap, size[0], size[1]);
        sprite = keep(painter, key, &image);
    }
    if (sprite)
        paint_sprite(painter, sprite, at, zoom, vertex);
}

static void paint_segments(Painter *painter, const DrawCommand *command, Vertex *vertex)
{
    float scale = painter->gpu->scale;
    float half_width = command->line.width * scale / 2;
    float foot = snap(command->rect, scale).bottom;
    for (int i = 1; i < command->line.count; i++) {
        const Point *points = command->line.points;
        Point a = {points[i - 1].x * scale, points[i - 1].y * scale};
        Point b = {points[i].x * scale, points[i].y * scale};
        Edges span = {fminf(a.x, b.x), fminf(a.y, b.y), fmaxf(a.x, b.x), fmaxf(a.y, b.y)};
        memcpy(vertex->shape, (float[]){a.x, a.y, b.x, b.y}, sizeof vertex->shape);
        if (command->kind == DRAW_AREA) {
            vertex->style[0] = BRUSH_AREA;
            span = (Edges){roundf(span.left), floorf(span.top) - 1, roundf(span.right), foot};
        } else {
            Point before = points[MAX(i - 2, 0)];
            vertex->extra[0] = before.x * scale;
            vertex->extra[1] = before.y * scale;
            memcpy(vertex->style, (float[]){BRUSH_LINE, half_width, i > 1, 0},
                   sizeof vertex->style);
            span = grow(span, half_width + 1);
        }
        paint(painter, PROGRAM_PAINT, span, vertex);
    }
}

void painter_draw(Gpu *gpu, Atlas *atlas, SvgWorker *svg_worker, Fonts *fonts, DrawList list)
{
    Painter painter = {gpu, atlas, svg_worker, fonts, PROGRAM_PAINT};
    gpu_draw_to_frame(gpu);
    uint64_t key;
    Image made;
    if (svg_worker && svg_worker_take(svg_worker, &key, &made)) {
        if (!atlas_find(atlas, key))
            keep(&painter, key, &made);
        image_free(&made);
    }
    EACH(command, list) {
        painter.clip =
            overlap(snap(command->clip, gpu->scale), (Edges){0, 0, gpu->width, gpu->height});
        if (area_of(painter.clip) <= 0)
            continue;
        Vertex vertex = {0};
        color_unpack(command->color, vertex.color);
        switch (command->kind) {
        case DRAW_BOX:
        case DRAW_SHADOW:
            paint_box(&painter, command, &vertex);
            break;
        case DRAW_TEXT:
            paint_text(&painter, command, &vertex);
            break;
        case DRAW_LINE:
        case DRAW_AREA:
            paint_segments(&painter, command, &vertex);
            break;
        case DRAW_PICTURE:
        case DRAW_BITMAP:
            paint_picture(&painter, command, &vertex);
            break;
        }
    }
    flush(&painter);
}
