#include "ui/picture.h"

#include "ui/core/paint.h"

enum { ICON_SIZE = 12 };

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

void ui_icon(Ui *ui, UiIcon icon, Color color)
{
    ui_picture(ui, (UiPicture){.svg = ICONS[icon], .height = ICON_SIZE, .tint = color});
}
