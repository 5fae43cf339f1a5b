/* Decides which tooltips are open. */
#pragma once

#include "ui/core/context.h"

/* Opens and closes tooltips as the pointer, the focus and the clock require. */
void hover_update(Ui *ui);

/* Closes at once the tooltips that the pointer has left. */
void hover_close_strays(Ui *ui);

bool hover_is_open(const Ui *ui, UiId owner);

/* Whether a tooltip will open or close by itself. */
bool hover_is_waiting(const Ui *ui);
