#include "ui/wires.h"

#include "ui/core/paint.h"

#include <string.h>

enum { SEGMENTS = 16, BEND = 40 };

static void find_boxes(const UiNode *node, const UiWiring *wiring, const UiNode **by_key)
{
    for (const UiNode *child = node->first_child; child; child = child->next)
        if (child->box.name && strcmp(child->box.name, wiring->boxes) == 0 &&
            child->box.key <= (uint64_t)wiring->most_key)
            by_key[child->box.key] = child;
        else
            find_boxes(child, wiring, by_key);
}

/* It runs level, and turns to the height of its end only in the last stretch. */
static void paint_wire(UiPainter *painter, Rect bounds, Rect from, Rect to, Color color)
{
    Point start = {from.x + from.width, from.y + from.height / 2},
          end = {to.x, to.y + to.height / 2};
    float turn = MAX(end.x - BEND, MIN(start.x, end.x));
    Point *points = ARENA_NEW(ui_arena(painter->ui), Point, SEGMENTS + 2);
    int count = 0;
    if (turn != start.x)
        points[count++] = start;
    for (int i = 0; i <= SEGMENTS; i++) {
        float along = (float)i / SEGMENTS, eased = along * along * (3 - 2 * along);
        points[count++] =
            (Point){turn + (end.x - turn) * along, start.y + (end.y - start.y) * eased};
    }
    paint_line(painter, bounds, points, count, color);
}

static void paint_wiring(UiPainter *painter, const UiNode *node)
{
    const UiWiring *wiring = node->paint_data;
    const UiNode **by_key = ARENA_NEW(ui_arena(painter->ui), const UiNode *, wiring->most_key + 1);
    find_boxes(node, wiring, by_key);
    EACH(wire, wiring->wires)
        if (by_key[wire->from] && by_key[wire->to])
            paint_wire(painter, node->rect, by_key[wire->from]->rect, by_key[wire->to]->rect,
                       wire->color);
}

void ui_wiring_begin(Ui *ui, UiBox box, UiWiring wiring)
{
    UiNode *node = node_open(ui, UI_ROLE_BOX, box);
    node_set_painter(ui, node, paint_wiring, &wiring, sizeof wiring);
}
