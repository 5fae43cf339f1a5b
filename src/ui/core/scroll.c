#include "ui/core/scroll.h"

#include "ui/core/paint.h"

#include <math.h>

enum { GUTTER_WIDTH = 12, THUMB_WIDTH = 4, LEAST_THUMB_LENGTH = 24, KEY_STEP = 40 };

/* A page leaves some of the last one in view. */
static const float PAGE_FRACTION = 0.85F;

Rect scroll_gutter(const UiNode *scroller)
{
    Rect rect = scroller->rect;
    return (Rect){rect_right(rect) - GUTTER_WIDTH, rect.y + UI_SPACE_XS, GUTTER_WIDTH,
                  MAX(rect.height - 2 * UI_SPACE_XS, 0)};
}

float scroll_bar_room(const UiNode *scroller)
{
    return scroller && scroller->scroll_limit > 0 ? GUTTER_WIDTH : 0;
}

static Rect thumb_of(const UiNode *scroller)
{
    Rect gutter = scroll_gutter(scroller);
    float limit = MAX(scroller->scroll_limit, 1);
    float length = gutter.height * scroller->rect.height / (scroller->rect.height + limit);
    length = MIN(MAX(length, LEAST_THUMB_LENGTH), gutter.height);
    return (Rect){gutter.x + (gutter.width - THUMB_WIDTH) / 2,
                  gutter.y + (gutter.height - length) * scroller->scroll / limit, THUMB_WIDTH,
                  length};
}

static void paint_bar(UiPainter *painter, const UiNode *bar)
{
    const Ui *ui = painter->ui;
    bool lit = ui->pointer.held == bar->id || node_response(ui, bar).hovered;
    paint_pill(painter, thumb_of(bar->parent), lit ? UI_COLOR_QUIET : UI_COLOR_EDGE);
}

void ui_scroll_to(Ui *ui, const UiNode *scroller, float offset)
{
    node_memory(ui, scroller->id)->scroll = CLAMP(offset, 0, scroller->scroll_limit);
    ui_refresh(ui);
}

static void follow_pointer(Ui *ui, const UiNode *bar, const UiNode *scroller)
{
    Pointer *pointer = &ui->pointer;
    Rect gutter = scroll_gutter(scroller), thumb = thumb_of(scroller);
    if (ui->now.pressed == bar->id) {
        float grip = pointer->at.y - thumb.y;
        pointer->grip = grip >= 0 && grip <= thumb.height ? grip : thumb.height / 2;
    }
    float travel = MAX(gutter.height - thumb.height, 1);
    float fraction = CLAMP((pointer->at.y - pointer->grip - gutter.y) / travel, 0, 1);
    node_memory(ui, scroller->id)->scroll = fraction * scroller->scroll_limit;
}

static void follow_key(Ui *ui, int key, const UiNode *scroller)
{
    if (key == UI_KEY_UP || key == UI_KEY_DOWN)
        scroll_by(ui, scroller, key == UI_KEY_UP ? -KEY_STEP : KEY_STEP);
    else if (key == UI_KEY_PAGE_UP || key == UI_KEY_PAGE_DOWN)
        scroll_by_page(ui, scroller, key == UI_KEY_PAGE_UP ? -1 : 1);
    else if (key == UI_KEY_HOME || key == UI_KEY_END)
        ui_scroll_to(ui, scroller, key == UI_KEY_HOME ? 0 : scroller->scroll_limit);
}

/* A tooltip is ended once for each part that is added to it. */
static bool has_bar(const UiNode *scroller)
{
    const UiNode *child = scroller->first_child;
    while (child && child->role != UI_ROLE_SCROLLBAR)
        child = child->next;
    return child != NULL;
}

void scroll_add_bar(Ui *ui)
{
    UiNode *scroller = ui->open;
    const UiNode *shown = node_shown(ui, scroller->id);
    if (scroll_bar_room(shown) == 0 || has_bar(scroller))
        return;
    scroller->box.padding.right = MAX(scroller->box.padding.right, GUTTER_WIDTH);

    UiNode *bar = node_add(ui, UI_ROLE_SCROLLBAR, (UiBox){.name = "scrollbar", .clickable = true});
    bar->placement = UI_PLACED_IN_GUTTER;
    bar->grips = bar->unlit = true;
    bar->duplicate = false; /* unnamed columns may share a scope */
    bar->keys = CLAIM_UPRIGHT;
    bar->paint = paint_bar;
    if (ui->pointer.held == bar->id)
        follow_pointer(ui, bar, shown);
    follow_key(ui, node_key(ui, bar), shown);
}

void scroll_settle(Ui *ui, UiNode *scroller, float excess)
{
    excess += scroller->unbuilt_above + scroller->unbuilt_below;
    scroller->scroll_limit = excess > 0.5F ? excess : 0;
    if (id_map_find(&ui->memories, scroller->id)) {
        Memory *memory = node_memory(ui, scroller->id);
        scroller->scroll = memory->scroll = CLAMP(memory->scroll, 0, scroller->scroll_limit);
    }
    if (scroll_bar_room(scroller) != scroll_bar_room(node_shown(ui, scroller->id)))
        ui_refresh(ui);
}

static const UiNode *nearest_movable(const UiNode *node, float direction)
{
    while (node && !(direction < 0 ? node->scroll > 0 : node->scroll < node->scroll_limit))
        node = ui_node_container(node);
    return node;
}

bool scroll_by(Ui *ui, const UiNode *node, float distance)
{
    const UiNode *scroller = nearest_movable(node, distance);
    if (scroller)
        ui_scroll_to(ui, scroller, scroller->scroll + distance);
    return scroller != NULL;
}

bool scroll_by_page(Ui *ui, const UiNode *node, int direction)
{
    const UiNode *scroller = nearest_movable(node, direction);
    return scroller && scroll_by(ui, scroller, direction * scroller->rect.height * PAGE_FRACTION);
}

void ui_scroll_into_view(Ui *ui, const UiNode *node)
{
    Rect rect = node->rect;
    for (const UiNode *inner = node, *outer; (outer = ui_node_container(inner)); inner = outer) {
        if (outer->scroll_limit == 0 || inner->placement != UI_PLACED_IN_FLOW)
            continue;
        /* If both ends cannot show, the top does. */
        Rect visible = ui_node_inner(outer);
        float distance = MIN(MAX(rect_bottom(rect) - rect_bottom(visible), 0), rect.y - visible.y);
        distance = CLAMP(distance, -outer->scroll, outer->scroll_limit - outer->scroll);
        if (fabsf(distance) < 0.5F)
            continue;
        ui_scroll_to(ui, outer, outer->scroll + distance);
        rect.y -= distance;
    }
}
