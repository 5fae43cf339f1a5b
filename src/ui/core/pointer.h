/* Resolves the pointer's events against the shown tree. */
#pragma once

#include "ui/core/context.h"

void pointer_move(Ui *ui, Point to);
void pointer_leave(Ui *ui);
void pointer_press(Ui *ui, UiEvent event);
void pointer_release(Ui *ui, UiEvent event);
void pointer_wheel(Ui *ui, float notches);

/* Finds again what is under the pointer. */
void pointer_look(Ui *ui);

/* Whether the pointer is on that node or on something that it contains. */
bool pointer_is_over(const Ui *ui, UiId id);

/* The widget that a press would go to now, or NULL. */
const UiNode *pointer_target(const Ui *ui);
