/* Scrolling columns and their bars. */
#pragma once

#include "ui/core/context.h"

/* Adds a bar to the open column, if it overflowed when it was last shown. */
void scroll_add_bar(Ui *ui);

/* Fixes the column's offset, given how much taller than it its built content is. */
void scroll_settle(Ui *ui, UiNode *scroller, float excess);

/* Where the bar goes. */
Rect scroll_gutter(const UiNode *scroller);

/* Scrolls the nearest column around a shown node that can move that way. False if none can. */
bool scroll_by(Ui *ui, const UiNode *node, float distance);

/* The same, by a page down (1) or up (-1). */
bool scroll_by_page(Ui *ui, const UiNode *node, int direction);

/* The width that a shown column's bar takes from its content. */
float scroll_bar_room(const UiNode *scroller);
