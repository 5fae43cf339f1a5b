/* Resolves keys against the shown tree, and keeps the focus somewhere sensible. */
#pragma once

#include "ui/core/context.h"

void keyboard_press(Ui *ui, int key);
void keyboard_type(Ui *ui, const char *text);

/* Moves the focus, and scrolls it into view once it is laid out. */
void keyboard_focus(Ui *ui, UiId id);

/* Follows dialogs that have come and gone between the tree `before` and the one now shown. */
void keyboard_settle(Ui *ui, const Tree *before);
