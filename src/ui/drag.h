/* Drag and drop. A box with `cargo` is a source, and one that `accepts` its kind is a target.
 *
 * Without dragging, a click, Enter or Space on a source picks its cargo up, and the same on a
 * target puts it down. Escape, or a click elsewhere, lets it go.
 */
#pragma once

#include "ui/box.h"

/* What is being dragged or has been picked up. Its `kind` is zero if nothing is. */
UiCargo ui_carried(const Ui *ui);

/* An empty, dashed target with words in it. */
__attribute__((format(printf, 4, 5))) UiResponse ui_drop_slot(Ui *ui, const char *name, int accepts,
                                                              const char *format, ...);
