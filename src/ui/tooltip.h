/* Tooltips belong to the widget or box just built, and open when it is hovered or has the focus:
 *
 *     ui_value_row(ui, "Support", UI_PLAIN, "41%%");
 *     if (ui_tooltip_begin(ui)) {
 *         ...
 *         ui_tooltip_end(ui);
 *     }
 *
 * The pointer and the focus can move into one, and what is in it can have tooltips in turn.
 */
#pragma once

#include "ui/frame.h"

bool ui_tooltip_begin(Ui *ui);
void ui_tooltip_end(Ui *ui);

/* Plain words, which the pointer passes through. Several tooltips of one widget show as one. */
__attribute__((format(printf, 2, 3))) void ui_tooltip(Ui *ui, const char *format, ...);
