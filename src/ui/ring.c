#include "ui/ring.h"

#include "ui/core/paint.h"
#include "ui/rect.h"

#include <math.h>

enum { SEGMENTS = 96, PILL_HEIGHT = 26, PILL_PITCH = 34, PILL_WIDTH = 184, CLEARANCE = 12 };

static const Color THREAD = 0x8fc1f530U;

static float radius_of(Rect rect)
{
    return MAX(MIN(rect.width, rect.height) / 2 - 1, 0);
}

static void paint_ring(UiPainter *painter, const UiNode *node)
{
    Point centre = rect_center(node->rect);
    Point *points = ARENA_NEW(ui_arena(painter->ui), Point, SEGMENTS + 1);
    float radius = radius_of(node->rect);
    for (int i = 0; i <= SEGMENTS; i++) {
        float angle = 2 * (float)M_PI * (float)i / SEGMENTS;
        points[i] = (Point){centre.x + radius * cosf(angle), centre.y + radius * sinf(angle)};
    }
    paint_line(painter, node->rect, points, SEGMENTS + 1, THREAD);
}

UiRing ui_ring_begin(Ui *ui, const char *name)
{
    UiBox box = {name, .width = UI_GROW, .height = UI_GROW, .padding = UI_PAD(CLEARANCE)};
    UiNode *node = node_open_row(ui, UI_ROLE_CANVAS, box);
    node->watched = true;
    node->paint = paint_ring;
    const UiNode *shown = node_shown(ui, node->id);
    return (UiRing){shown ? shown->rect : ui_window(ui)};
}

/* How far above or below the centre the first pill of a quarter stands. */
static float first_rise(UiRing ring)
{
    return radius_of(ring.rect) * 0.85F;
}

int ui_ring_room(UiRing ring)
{
    return (int)(first_rise(ring) / PILL_PITCH + 0.5F);
}

UiResponse ui_ring_pill_begin(Ui *ui, UiRing ring, UiQuarter quarter, int index, UiBox box)
{
    bool right = quarter == UI_UPPER_RIGHT || quarter == UI_LOWER_RIGHT,
         lower = quarter == UI_LOWER_LEFT || quarter == UI_LOWER_RIGHT;
    Point centre = rect_center(ring.rect);
    float radius = radius_of(ring.rect), rise = first_rise(ring) - (float)index * PILL_PITCH;
    float widest = MIN(PILL_WIDTH, ring.rect.width / 2 - UI_SPACE_XS);

    box.width = UI_FIT_BETWEEN(0, widest);
    box.height = UI_FIXED(PILL_HEIGHT);
    box.padding = UI_PAD_XY(UI_SPACE_S, 0);
    box.gap = UI_SPACE_S;
    box.surface = (UiSurface){UI_SURFACE_PANEL.fill,
                              box.surface.border ? box.surface.border : UI_COLOR_EDGE, PILL_HEIGHT};
    box.anchor = right ? UI_LEFT : UI_RIGHT;
    box.floating = true;
    UiNode *pill = node_open_row(ui, UI_ROLE_BOX, box);
    pill->watched = true;
    const UiNode *shown = node_shown(ui, pill->id);

    /* Its inner end lies on the circle, unless the outer would then stick out of the ring's box. */
    float run = sqrtf(MAX(radius * radius - rise * rise, 0)) - PILL_HEIGHT / 2.0F;
    run = MIN(run, ring.rect.width / 2 - (shown ? shown->rect.width : widest));
    pill->box.at = (Point){centre.x + (right ? run : -run), centre.y + (lower ? rise : -rise)};
    return node_response(ui, pill);
}
