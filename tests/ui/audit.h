/* Finds what is wrong with the latest frame's layout:
 *
 *     clipped      it sticks out of its parent or of the window, where no scrolling can show it
 *     overlaps     two things that are seen share some of the screen
 *     unreachable  it takes clicks, but has no size or lies under something else
 *     duplicate    it takes clicks, and its name and key, or an ancestor's, are taken
 *
 * Popups may cover anything, and floating nodes may pass under panels and out of their parent.
 */
#pragma once

#include "ui/tree.h"

/* Appends a line for each fault, with the paths at fault, and returns how many there are. */
int audit_layout(const Ui *ui, Text *report);
