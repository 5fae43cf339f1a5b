#include "ui/panorama.h"

#include "ui/canvas.h"
#include "ui/core/paint.h"
#include "ui/rect.h"

#include <math.h>

enum { MARK_RADIUS = 18, STEPS_IN_A_TURN = 12 };

static float wrapped(float across)
{
    return across - floorf(across);
}

static float turn_width(const UiPanorama *panorama)
{
    return roundf(panorama->height * panorama->aspect);
}

static void paint_mark(UiPainter *painter, Rect copy, Point place)
{
    Rect ring = rect_inflate((Rect){copy.x + place.x * copy.width, copy.y + place.y * copy.height},
                             MARK_RADIUS);
    paint_surface(painter, rect_inflate(ring, 1),
                  (UiSurface){.border = UI_COLOR_GROUND, .radius = ring.width});
    paint_surface(painter, ring,
                  (UiSurface){ui_fade(UI_COLOR_BRIGHT, 0.2F), UI_COLOR_BRIGHT, ring.width});
}

static void paint_panorama(UiPainter *painter, const UiNode *node)
{
    const UiPanorama *panorama = node->paint_data;
    Rect rect = node->rect;
    UiPainter within = {painter->ui, rect_intersection(painter->clip, rect)};
    float width = turn_width(panorama);
    float middle = roundf(rect_center(rect).x - *panorama->turn * width);
    int reach = (int)ceilf(rect.width / width);
    for (int i = -reach; i <= reach; i++)
        paint_picture(&within, (Rect){middle + (float)i * width, rect.y, width, rect.height},
                      panorama->svg, UI_COLOR_BRIGHT);
    for (int i = -reach; i <= reach && panorama->marked; i++)
        paint_mark(&within, (Rect){middle + (float)i * width, rect.y, width, rect.height},
                   panorama->mark);
    paint_surface(painter, rect, (UiSurface){.border = UI_COLOR_EDGE});
}

UiPanoramaResult ui_panorama(Ui *ui, UiPanorama panorama)
{
    UiCanvas canvas =
        ui_canvas_begin(ui, (UiBox){panorama.name, .height = UI_FIXED(panorama.height)});
    UiNode *node = ui->open;
    node->focusable = true;
    node->keys = CLAIM_SIDEWAYS;
    node->margin_above = node->margin_below = UI_SPACE_S;

    int key = node_key(ui, node), steps = (key == UI_KEY_RIGHT) - (key == UI_KEY_LEFT);
    float width = turn_width(&panorama);
    *panorama.turn =
        wrapped(*panorama.turn - canvas.drag.x / width + (float)steps / STEPS_IN_A_TURN);
    node_set_painter(ui, node, paint_panorama, &panorama, sizeof panorama);
    ui_end(ui);

    Point place = {
        wrapped(*panorama.turn + (canvas.pointer.x - rect_center(canvas.rect).x) / width),
        CLAMP((canvas.pointer.y - canvas.rect.y) / panorama.height, 0, 1)};
    return (UiPanoramaResult){canvas.hovered && !canvas.dragging, canvas.clicked, place};
}
