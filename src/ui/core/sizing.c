/* Each axis takes two passes: up the tree to learn the least that each node can live with and what
 * it wants, then down to give out room. Widths come first, as wrapping decides the heights. */
#include "ui/core/sizing.h"

#include "ui/core/typeset.h"

#include <math.h>

enum { LEAST_SCROLLING_HEIGHT = 72, BISECTIONS = 32 };

/* Sums of floats that should be equal may differ by this much. */
static const float ROUNDING = 0.01F;

UiNode *flow_from(UiNode *node)
{
    while (node && node->placement != UI_PLACED_IN_FLOW)
        node = node->next;
    return node;
}

UiNode *flow_line_end(UiNode *first)
{
    EACH_IN_FLOW(child, first->next, NULL)
        if (child->starts_line)
            return child;
    return NULL;
}

float flow_gap_after(const UiNode *child)
{
    const UiNode *next = flow_from(child->next);
    if (!next || next->starts_line)
        return 0;
    float margin = child->parent->horizontal ? 0 : MAX(child->margin_below, next->margin_above);
    return MAX(child->parent->box.gap, margin);
}

static Axis main_axis(const UiNode *node)
{
    return node->horizontal ? AXIS_X : AXIS_Y;
}

float flow_length(UiNode *first, const UiNode *end)
{
    float length = 0;
    EACH_IN_FLOW(child, first, end)
        length += child->extent[main_axis(child->parent)].given + flow_gap_after(child);
    return length;
}

float flow_line_height(UiNode *first, const UiNode *end)
{
    float height = 0;
    EACH_IN_FLOW(child, first, end)
        height = MAX(height, child->drop + child->extent[AXIS_Y].wanted);
    return height;
}

static UiSize size_on(const UiNode *node, Axis axis)
{
    return axis == AXIS_X ? node->box.width : node->box.height;
}

static float padding_on(const UiNode *node, Axis axis)
{
    UiPadding padding = node->box.padding;
    return axis == AXIS_X ? padding.left + padding.right : padding.top + padding.bottom;
}

static float limit(UiSize size, float length)
{
    return MAX(size.max > 0 ? MIN(length, size.max) : length, size.min);
}

static bool grows(UiSize size)
{
    return size.sizing == UI_SIZE_GROW || size.sizing == UI_SIZE_SHARE;
}

static bool wraps(const UiNode *node)
{
    return node->horizontal && node->box.wrap;
}

static float baseline_of(const UiNode *node)
{
    return node->text ? node->text->type.baseline : node->extent[AXIS_Y].wanted;
}

static void align_baselines(UiNode *row)
{
    float lowest = 0;
    EACH_IN_FLOW(child, row->first_child, NULL)
        lowest = MAX(lowest, baseline_of(child));
    EACH_IN_FLOW(child, row->first_child, NULL)
        child->drop = lowest - baseline_of(child);
}

static UiExtent measure_lines(const UiNode *row)
{
    float height = 0;
    for (UiNode *first = flow_from(row->first_child), *end; first; first = end) {
        end = flow_line_end(first);
        height += flow_line_height(first, end) + (end ? row->box.gap : 0);
    }
    return (UiExtent){height, height};
}

static UiExtent measure_children(UiNode *node, Axis axis)
{
    if (axis == AXIS_Y && node->horizontal && node->box.align == UI_ALIGN_BASELINE)
        align_baselines(node);
    if (axis == AXIS_Y && wraps(node))
        return measure_lines(node);

    UiExtent sum = {0}, largest = {0};
    EACH_IN_FLOW(child, node->first_child, NULL) {
        UiExtent extent = child->extent[axis];
        sum.least += extent.least + flow_gap_after(child);
        sum.wanted += extent.wanted + flow_gap_after(child);
        largest.least = MAX(largest.least, child->drop + extent.least);
        largest.wanted = MAX(largest.wanted, child->drop + extent.wanted);
    }
    if (axis != main_axis(node))
        return largest;
    return (UiExtent){wraps(node) ? largest.least : sum.least, sum.wanted};
}

static UiExtent measure_content(Ui *ui, UiNode *node, Axis axis)
{
    if (node->text && axis == AXIS_X)
        return typeset_measure(ui, node->text);
    if (node->text) {
        float height = typeset_fit(ui, node, node->extent[AXIS_X].given);
        return (UiExtent){height, height};
    }
    UiExtent content = measure_children(node, axis);
    if (axis == AXIS_Y && node->box.scroll) {
        content.wanted += node->unbuilt_above + node->unbuilt_below;
        content.least = MIN(content.wanted, LEAST_SCROLLING_HEIGHT);
    }
    return content;
}

static void measure(Ui *ui, UiNode *node, Axis axis)
{
    for (UiNode *child = node->first_child; child; child = child->next)
        if (!ui_node_is_popup(child))
            measure(ui, child, axis);

    UiSize size = size_on(node, axis);
    UiExtent content = measure_content(ui, node, axis);
    float padding = padding_on(node, axis);
    if (size.sizing == UI_SIZE_FIXED)
        node->extent[axis] = (UiExtent){size.value, size.value};
    else if (size.sizing == UI_SIZE_SHARE)
        node->extent[axis] = (UiExtent){size.min, size.min};
    else
        node->extent[axis] =
            (UiExtent){limit(size, content.least + padding), limit(size, content.wanted + padding)};
}

/* Sizes a node that has the room to itself. */
static void give_alone(UiNode *node, Axis axis, float room, bool stretch)
{
    UiExtent *extent = &node->extent[axis];
    UiSize size = size_on(node, axis);
    bool fills = grows(size) || (stretch && size.sizing == UI_SIZE_AUTO);
    float length = fills ? limit(size, room) : MIN(extent->wanted, room);
    extent->given = MAX(length, extent->least);
}

/* Room is shared as water finds its level. In a shortage the level caps the largest children; with
 * room to spare it lifts the smallest of those that grow. Returns the length that results. */
static float give_at_level(UiNode *first, const UiNode *end, float level, bool shortage)
{
    EACH_IN_FLOW(child, first, end) {
        Axis axis = main_axis(child->parent);
        UiExtent *extent = &child->extent[axis];
        UiSize size = size_on(child, axis);
        if (shortage)
            extent->given = CLAMP(level, extent->least, extent->wanted);
        else if (grows(size))
            extent->given = limit(size, MAX(level * size.value, extent->wanted));
        else
            extent->given = extent->wanted;
    }
    return flow_length(first, end);
}

static void give_along(UiNode *first, const UiNode *end, float room)
{
    bool shortage = give_at_level(first, end, 0, false) > room + ROUNDING;
    float weight = 0;
    EACH_IN_FLOW(child, first, end) {
        UiSize size = size_on(child, main_axis(child->parent));
        if (grows(size) && size.value > 0)
            weight = weight > 0 ? MIN(weight, size.value) : size.value;
    }
    if (!shortage && weight == 0)
        return;

    float low = 0, high = shortage ? room : room / weight;
    for (int i = 0; i < BISECTIONS && high - low > ROUNDING / 8; i++) {
        float level = (low + high) / 2;
        *(give_at_level(first, end, level, shortage) > room ? &high : &low) = level;
    }
    give_at_level(first, end, low, shortage);
}

static void break_lines(UiNode *row, float room)
{
    float used = 0;
    EACH_IN_FLOW(child, row->first_child, NULL) {
        float width = child->extent[AXIS_X].wanted;
        child->starts_line = used > 0 && used + width > room + ROUNDING;
        used = (child->starts_line ? 0 : used) + width + row->box.gap;
    }
}

static void give_to_flow(UiNode *node, Axis axis, float room)
{
    if (axis == AXIS_X && wraps(node))
        break_lines(node, room);
    bool stretch = !node->horizontal && node->box.align == UI_ALIGN_AUTO;
    for (UiNode *first = flow_from(node->first_child), *end; first; first = end) {
        end = flow_line_end(first);
        if (axis == main_axis(node)) {
            give_along(first, end, room);
            continue;
        }
        float across = wraps(node) ? flow_line_height(first, end) : room;
        EACH_IN_FLOW(child, first, end)
            give_alone(child, axis, across, stretch);
    }
}

static void give_to_children(UiNode *node, Axis axis)
{
    float room = MAX(node->extent[axis].given - padding_on(node, axis), 0);
    give_to_flow(node, axis, room);
    for (UiNode *child = node->first_child; child; child = child->next) {
        if (ui_node_is_popup(child))
            continue;
        if (child->placement != UI_PLACED_IN_FLOW)
            give_alone(child, axis, room, false);
        give_to_children(child, axis);
    }
}

void sizing_solve(Ui *ui, UiNode *top, Point room)
{
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        measure(ui, top, axis);
        give_alone(top, axis, axis == AXIS_X ? room.x : room.y, false);
        give_to_children(top, axis);
    }
}
