#include "ui/core/layout.h"

#include "ui/core/scroll.h"
#include "ui/core/sizing.h"
#include "ui/core/typeset.h"

enum { WINDOW_MARGIN = UI_SPACE_S, POPUP_DISTANCE = UI_SPACE_XS };

static void place(Ui *ui, UiNode *node, Point corner, Rect clip);

static Point size_of(const UiNode *node)
{
    return (Point){node->extent[AXIS_X].given, node->extent[AXIS_Y].given};
}

static float aligned(UiAlign align, float spare)
{
    if (align == UI_ALIGN_CENTER)
        return MAX(spare, 0) / 2;
    return align == UI_ALIGN_END ? MAX(spare, 0) : 0;
}

/* Places the children from `first` up to `end` along a strip of their parent. */
static void place_line(Ui *ui, UiNode *first, const UiNode *end, Rect strip, Rect clip)
{
    const UiNode *parent = first->parent;
    UiAlign align = parent->box.align;
    if (parent->horizontal && align == UI_ALIGN_AUTO)
        align = UI_ALIGN_CENTER;

    int gaps = -1;
    EACH_IN_FLOW(child, first, end)
        gaps++;
    float spare = (parent->horizontal ? strip.width : strip.height) - flow_length(first, end);
    float spread = parent->box.justify == UI_ALIGN_SPREAD && gaps ? MAX(spare, 0) / gaps : 0;
    float along = aligned(parent->box.justify, spare);

    EACH_IN_FLOW(child, first, end) {
        Point size = size_of(child);
        Point offset = parent->horizontal
                           ? (Point){along, child->drop + aligned(align, strip.height - size.y)}
                           : (Point){aligned(align, strip.width - size.x), along};
        place(ui, child, (Point){strip.x + offset.x, strip.y + offset.y}, clip);
        along += (parent->horizontal ? size.x : size.y) + flow_gap_after(child) + spread;
    }
}

static void place_flow(Ui *ui, UiNode *node, Rect inner, Rect clip)
{
    Rect strip = inner;
    if (node->box.scroll) {
        scroll_settle(ui, node, flow_length(node->first_child, NULL) - inner.height);
        strip.y += node->unbuilt_above - node->scroll;
    }
    for (UiNode *first = flow_from(node->first_child), *end; first; first = end) {
        end = flow_line_end(first);
        if (node->horizontal && node->box.wrap)
            strip.height = flow_line_height(first, end);
        place_line(ui, first, end, strip, clip);
        strip.y += strip.height + node->box.gap;
    }
}

/* The corner that puts the node's anchor on the same place of `area`. */
static Point anchored(const UiNode *node, Rect area)
{
    static const Point shares[] = {
        [UI_IN_FLOW] = {0.5F, 0.5F}, [UI_TOP_LEFT] = {0, 0},    [UI_TOP] = {0.5F, 0},
        [UI_TOP_RIGHT] = {1, 0},     [UI_LEFT] = {0, 0.5F},     [UI_CENTER] = {0.5F, 0.5F},
        [UI_RIGHT] = {1, 0.5F},      [UI_BOTTOM_LEFT] = {0, 1}, [UI_BOTTOM] = {0.5F, 1},
        [UI_BOTTOM_RIGHT] = {1, 1}};
    Point share = shares[node->box.anchor];
    Point size = size_of(node);
    return (Point){area.x + (area.width - size.x) * share.x,
                   area.y + (area.height - size.y) * share.y};
}

static void place_at(Ui *ui, UiNode *node, Rect rect, Rect clip)
{
    node->rect = rect_snap(rect, ui->frame.scale);
    node->clip = clip;
}

static void place(Ui *ui, UiNode *node, Point corner, Rect clip)
{
    /* Children are placed from the exact rectangle, so that rounding does not add up. */
    Point size = size_of(node);
    node->rect = (Rect){corner.x, corner.y, size.x, size.y};
    Rect inner = ui_node_inner(node);
    place_at(ui, node, node->rect, clip);

    Rect within = clip;
    if (node->box.scroll || node->role == UI_ROLE_CANVAS) {
        float border = node->box.surface.border ? 1 : 0;
        within = rect_intersection(clip, rect_inflate(node->rect, -border));
    }
    place_flow(ui, node, inner, within);
    for (UiNode *child = node->first_child; child; child = child->next) {
        Point at = child->box.at;
        if (child->placement == UI_PLACED_ANCHORED)
            place(ui, child, anchored(child, inner), within);
        else if (child->placement == UI_PLACED_FLOATING)
            place(ui, child, anchored(child, (Rect){at.x, at.y}), within);
        else if (child->placement == UI_PLACED_IN_TEXT)
            place_at(ui, child, typeset_link_rect(child), within);
        else if (child->placement == UI_PLACED_IN_GUTTER)
            place_at(ui, child, scroll_gutter(node), within);
    }
}

/* Where a length starts: after the span from `low` to `high`, or before it if that suits better. */
static float next_to(float low, float high, float length, float limit, bool prefer_before)
{
    float before = low - POPUP_DISTANCE - length, after = high + POPUP_DISTANCE;
    float spare_before = before - WINDOW_MARGIN;
    float spare_after = limit - WINDOW_MARGIN - after - length;
    if (prefer_before ? spare_before >= 0 : spare_after >= 0)
        return prefer_before ? before : after;
    return spare_before > spare_after ? before : after;
}

static float kept_within(float start, float length, float limit)
{
    return MAX(MIN(start, limit - WINDOW_MARGIN - length), MIN(WINDOW_MARGIN, limit - length));
}

/* What a popup stands next to. A tooltip clears the panel or tooltip whose width its owner fills.
 */
static Rect popup_target(const UiNode *popup)
{
    if (popup->box.floating)
        return rect_inflate((Rect){popup->box.at.x, popup->box.at.y}, UI_SPACE_S);
    Rect target = ui_node_visible(popup->parent);
    if (popup->placement != UI_PLACED_BESIDE)
        return target;
    for (const UiNode *outer = popup->parent; outer; outer = ui_node_container(outer)) {
        bool filled = outer->rect.width - target.width <= 4 * UI_SPACE_L;
        if (outer->role == UI_ROLE_TOOLTIP || (outer->role == UI_ROLE_PANEL && filled))
            return (Rect){outer->rect.x, target.y, outer->rect.width, target.height};
    }
    return target;
}

/* Whether a large tooltip's owner is at an edge of a panel that has room for it just outside. */
static bool steps_out_of_panel(const UiNode *popup, Rect window, Point *corner)
{
    const UiNode *panel = popup->parent;
    while (panel && panel->role != UI_ROLE_PANEL)
        panel = ui_node_container(panel);
    if (popup->role != UI_ROLE_TOOLTIP || popup->passive || !panel || panel->horizontal)
        return false;
    Rect owner = popup->parent->rect, inner = ui_node_inner(panel);
    float width = size_of(popup).x;
    float left = panel->rect.x - POPUP_DISTANCE - width;
    float right = rect_right(panel->rect) + POPUP_DISTANCE;
    bool leftwards = owner.x < inner.x + 1 && left >= WINDOW_MARGIN;
    bool rightwards =
        rect_right(owner) > rect_right(inner) - 1 && right + width <= window.width - WINDOW_MARGIN;
    if (leftwards || rightwards)
        *corner = (Point){rightwards ? right : left, owner.y - popup->box.padding.top};
    return leftwards || rightwards;
}

static Point popup_corner(const UiNode *popup, Rect window)
{
    Rect target = popup_target(popup);
    Point size = size_of(popup), corner;
    float widest_side = MAX(target.x, window.width - rect_right(target));
    if (popup->placement == UI_PLACED_BESIDE &&
        size.x + POPUP_DISTANCE + WINDOW_MARGIN <= widest_side) {
        /* A chain of tooltips keeps its direction, or it would fold back over itself. */
        const UiNode *outer = ui_node_top(popup->parent);
        bool leftwards = outer->role == UI_ROLE_TOOLTIP && outer->rect.x < outer->parent->rect.x;
        corner.x = next_to(target.x, rect_right(target), size.x, window.width, leftwards);
        corner.y = target.y - popup->box.padding.top;
    } else if (!steps_out_of_panel(popup, window, &corner)) {
        corner.x = target.x;
        corner.y = next_to(target.y, rect_bottom(target), size.y, window.height, false);
    }
    return (Point){kept_within(corner.x, size.x, window.width),
                   kept_within(corner.y, size.y, window.height)};
}

static void stack(Tree *tree, UiNode *node)
{
    ARRAY_PUSH(&tree->stacked, node);
    if (node->modal)
        tree->modal = node;
    for (UiNode *child = node->first_child; child; child = child->next)
        if (!ui_node_is_popup(child))
            stack(tree, child);
}

static void lay_out_top(Ui *ui, UiNode *top)
{
    Rect window = ui_window(ui);
    bool whole = !top->parent || top->placement == UI_PLACED_OVER_WINDOW;
    Rect room = whole ? window : rect_inflate(window, -WINDOW_MARGIN);
    sizing_solve(ui, top, (Point){room.width, room.height});
    place(ui, top, whole ? (Point){0} : popup_corner(top, window), window);
}

void layout_tree(Ui *ui)
{
    Tree *tree = ui->building;
    lay_out_top(ui, tree->nodes.items[0]);
    EACH(popup, tree->popups)
        lay_out_top(ui, *popup);

    stack(tree, tree->nodes.items[0]);
    for (UiLayer layer = UI_LAYER_BASE; layer < UI_LAYER_COUNT; layer++)
        EACH(popup, tree->popups)
            if ((*popup)->layer == layer && (*popup)->first_child)
                stack(tree, *popup);
}
