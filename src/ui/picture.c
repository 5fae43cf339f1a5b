#include "ui/picture.h"

#include "ui/core/paint.h"
#include "ui/rect.h"

#include <math.h>

/* White, so that a tint gives the colour. */
#define ICON(shape)                                                                             \
    "<svg xmlns='http://www.w3.org/2000/svg' width='12' height='12' viewBox='0 0 12 12'>" shape \
    "</svg>"
#define FILLED(path) ICON("<path d='" path "' fill='#fff'/>")
#define STROKED(path, width)                                                      \
    ICON("<path d='" path "' fill='none' stroke='#fff' stroke-width='" width "' " \
         "stroke-linecap='round' stroke-linejoin='round'/>")

static const char *const ICONS[UI_ICON_COUNT] = {
    [UI_ICON_NONE] = ICON(""),
    [UI_ICON_DIAMOND] = FILLED("M6 0L12 6L6 12L0 6Z"),
    [UI_ICON_HOLLOW_DIAMOND] = STROKED("M6 .9L11.1 6L6 11.1L.9 6Z", "1.2"),
    [UI_ICON_UP] = FILLED("M2.5 8.5H9.5L6 3.5Z"),
    [UI_ICON_DOWN] = FILLED("M2.5 4H9.5L6 9Z"),
    [UI_ICON_BACK] = STROKED("M8 1.5L3.5 6L8 10.5", "1.5"),
    [UI_ICON_FORWARD] = STROKED("M4 1.5L8.5 6L4 10.5", "1.5"),
    [UI_ICON_CHECK] = STROKED("M2 6.5L5 9.5L10 3", "2"),
    [UI_ICON_CROSS] = STROKED("M2.5 2.5L9.5 9.5M9.5 2.5L2.5 9.5", "1.4"),
    [UI_ICON_DOT] = ICON("<circle cx='6' cy='6' r='4' fill='#fff'/>"),
    [UI_ICON_SEARCH] = STROKED("M8.9 4.9A4 4 0 1 1 .9 4.9A4 4 0 1 1 8.9 4.9M8 8L11.2 11.2", "1.4"),
};

static void paint_svg(UiPainter *painter, const UiNode *node)
{
    const UiPicture *picture = node->paint_data;
    paint_picture(painter, node->rect, picture->svg, picture->tint);
}

void ui_picture(Ui *ui, UiPicture picture)
{
    float width = picture.height * (picture.aspect > 0 ? picture.aspect : 1);
    UiBox box = {
        .name = picture.name, .width = UI_FIXED(width), .height = UI_FIXED(picture.height)};
    picture.svg = arena_string(ui_arena(ui), picture.svg);
    picture.tint = picture.tint ? picture.tint : UI_COLOR_BRIGHT;
    node_set_painter(ui, node_add(ui, UI_ROLE_PICTURE, box), paint_svg, &picture, sizeof picture);
}

/* Each margin is rounded to whole pixels by itself, so that what is centred stays centred. */
static Rect place_cutout(const UiCutout *cutout, Rect whole, float scale)
{
    Rect place = rect_is_empty(cutout->place) ? (Rect){0, 0, 1, 1} : cutout->place;
    float width = roundf(whole.width * scale), height = roundf(whole.height * scale);
    float wide = place.width * width, high = place.height * height;
    float spare_x = cutout->aspect > 0 ? fmaxf(wide - high * cutout->aspect, 0) / 2 : 0;
    float spare_y = cutout->aspect > 0 ? fmaxf(high - wide / cutout->aspect, 0) / 2 : 0;
    float left = roundf(place.x * width + spare_x), top = roundf(place.y * height + spare_y);
    float right = roundf(width - place.x * width - wide + spare_x);
    float bottom = roundf(height - place.y * height - high + spare_y);
    return (Rect){whole.x + left / scale, whole.y + top / scale, (width - left - right) / scale,
                  (height - top - bottom) / scale};
}

static Color both_tints(Color first, Color second)
{
    first = first ? first : UI_COLOR_BRIGHT;
    second = second ? second : UI_COLOR_BRIGHT;
    Color product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= (first >> shift & 0xFF) * (second >> shift & 0xFF) / 0xFF << shift;
    return product;
}

void paint_cutout(UiPainter *painter, Rect whole, const UiCutout *cutout, Color tint)
{
    Rect rect = place_cutout(cutout, whole, painter->ui->frame.scale);
    if (cutout->svg)
        paint_picture(painter, rect, cutout->svg, both_tints(cutout->tint, tint));
    else if (cutout->bitmap.pixels)
        paint_bitmap(painter, rect, cutout->bitmap, both_tints(cutout->tint, tint));
}

static void paint_collage(UiPainter *painter, const UiNode *node)
{
    const UiCollage *collage = node->paint_data;
    for (int i = 0; i < UI_CUTOUT_LIMIT; i++)
        paint_cutout(painter, node->rect, &collage->cutouts[i], collage->tint);
}

void ui_collage(Ui *ui, UiCollage collage, float height)
{
    for (UiCutout *cutout = collage.cutouts; cutout < collage.cutouts + UI_CUTOUT_LIMIT; cutout++)
        cutout->svg = cutout->svg ? arena_string(ui_arena(ui), cutout->svg) : NULL;
    UiBox box = {.width = UI_FIXED(height * collage.aspect), .height = UI_FIXED(height)};
    node_set_painter(ui, node_add(ui, UI_ROLE_PICTURE, box), paint_collage, &collage,
                     sizeof collage);
}

void ui_icon(Ui *ui, UiIcon icon, Color color)
{
    ui_picture(ui, (UiPicture){.svg = ICONS[icon], .height = UI_ICON_SIZE, .tint = color});
}
