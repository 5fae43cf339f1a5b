/* The second half of layout: where each node is. */
#pragma once

#include "ui/core/context.h"

/* Gives every node of the tree being built its rectangle and clip, and stacks them. */
void layout_tree(Ui *ui);
