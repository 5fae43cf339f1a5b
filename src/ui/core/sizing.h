/* The first half of layout: how large each node is. */
#pragma once

#include "ui/core/context.h"

typedef enum Axis { AXIS_X, AXIS_Y } Axis;

/* Sizes the root or a popup, and all that it contains, to fit within `room` if it can. */
void sizing_solve(Ui *ui, UiNode *top, Point room);

/* The first of `node` and its later siblings that is in the flow, or NULL. */
UiNode *flow_from(UiNode *node);

/* Points `child` at each node in the flow from `first` up to but not including `end`. */
#define EACH_IN_FLOW(child, first, end) \
    for (UiNode *child = flow_from(first); child != (end); child = flow_from(child->next))

/* The child that starts the line after the one that `first` starts, or NULL. */
UiNode *flow_line_end(UiNode *first);

/* The room between a child and the next in the flow. */
float flow_gap_after(const UiNode *child);

/* The length that the children of one line were given along their parent, with their gaps. */
float flow_length(UiNode *first, const UiNode *end);

/* The height that one line of a row wants. */
float flow_line_height(UiNode *first, const UiNode *end);
