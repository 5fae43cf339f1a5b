#include "ui/audit.h"

#include "ui/rect.h"

/* Snapping may move an edge by up to a pixel. */
static const float TOLERANCE = 1.01F;

typedef struct Audit {
    const Ui *ui;
    Text *report;
    int faults;
} Audit;

static void describe(const UiNode *node, Text *out)
{
    Rect rect = node->rect;
    ui_node_path(node, out);
    if (node->label && !ui_node_step(node))
        text_printf(out, " \"%s\"", node->label);
    text_printf(out, " at %g,%g %gx%g", rect.x, rect.y, rect.width, rect.height);
}

static void blame(Audit *audit, const UiNode *node, const char *fault, const UiNode *other)
{
    describe(node, audit->report);
    text_printf(audit->report, " %s%s", fault, other ? " " : "");
    if (other)
        describe(other, audit->report);
    text_append(audit->report, "\n");
    audit->faults++;
}

static bool floats(const UiNode *node)
{
    while (node && node->placement != UI_PLACED_FLOATING)
        node = ui_node_container(node);
    return node != NULL;
}

static void check_bounds(Audit *audit, const UiNode *node)
{
    bool popup = ui_node_is_popup(node);
    if (!node->parent || (!popup && node->placement > UI_PLACED_ANCHORED))
        return;
    Rect rect = node->rect;
    Rect bounds = popup ? ui_window(audit->ui) : ui_node_inner(node->parent);
    bounds = rect_inflate(bounds, TOLERANCE);
    bool scrolls = node->placement == UI_PLACED_IN_FLOW && node->parent->box.scroll;
    bool across = rect.x < bounds.x || rect_right(rect) > rect_right(bounds);
    bool down = rect.y < bounds.y || rect_bottom(rect) > rect_bottom(bounds);
    if (!across && (!down || scrolls))
        return;
    if (popup || !node->parent->parent)
        blame(audit, node, "is clipped by the window", NULL);
    else
        blame(audit, node, "is clipped by", node->parent);
}

static bool is_seen(const UiNode *node)
{
    bool inked = node->box.surface.fill || node->box.surface.border || node->text || node->paint;
    return (inked || node->interactive) && node->role != UI_ROLE_CANVAS &&
           !rect_is_empty(ui_node_visible(node));
}

/* Whether an overlap with `other` is better laid at the door of something around the node. */
static bool is_part_of_more(const UiNode *node, const UiNode *other)
{
    for (node = node->parent; !ui_node_is_within(other, node); node = node->parent)
        if (is_seen(node))
            return true;
    return false;
}

static bool overlap(const UiNode *a, const UiNode *b)
{
    Rect shared = rect_intersection(ui_node_visible(a), ui_node_visible(b));
    if (shared.width <= TOLERANCE || shared.height <= TOLERANCE || ui_node_is_within(b, a))
        return false;
    return ui_node_top(a) == ui_node_top(b) && floats(a) == floats(b) && !is_part_of_more(a, b) &&
           !is_part_of_more(b, a);
}

static void check_overlaps(Audit *audit, UiNodes nodes)
{
    ARRAY(const UiNode *) seen = {0};
    EACH(node, nodes)
        if (is_seen(*node))
            ARRAY_PUSH(&seen, *node);
    for (int i = 0; i < seen.count; i++)
        for (int j = i + 1; j < seen.count; j++)
            if (overlap(seen.items[i], seen.items[j]))
                blame(audit, seen.items[i], "overlaps", seen.items[j]);
    ARRAY_FREE(&seen);
}

static bool can_scroll_into_view(const UiNode *node)
{
    bool scrolls = false;
    for (node = ui_node_container(node); node; node = ui_node_container(node)) {
        if (node->box.scroll && rect_is_empty(node->rect))
            return false;
        scrolls |= node->scroll_limit > 0;
    }
    return scrolls;
}

static void check_reach(Audit *audit, const UiNode *node)
{
    const UiNode *modal = ui_top_modal(audit->ui);
    if (node->role == UI_ROLE_CANVAS || floats(node) || (modal && !ui_node_is_within(node, modal)))
        return;
    Rect visible = ui_node_visible(node);
    if (rect_is_empty(visible)) {
        if (rect_is_empty(node->rect) || !can_scroll_into_view(node))
            blame(audit, node, "is unreachable: it is out of sight", NULL);
        return;
    }
    const UiNode *met = ui_node_at(audit->ui, rect_center(visible));
    if (met && !ui_node_is_within(met, node) && ui_node_top(met) == ui_node_top(node))
        blame(audit, node, "is unreachable under", met);
}

int audit_layout(const Ui *ui, Text *report)
{
    Audit audit = {ui, report};
    EACH(each, ui_nodes(ui)) {
        const UiNode *node = *each;
        check_bounds(&audit, node);
        if (node->interactive)
            check_reach(&audit, node);
        if (node->interactive && node->duplicate)
            blame(&audit, node, "is a duplicate: give it, or its named box, a key", NULL);
    }
    check_overlaps(&audit, ui_nodes(ui));
    return audit.faults;
}
