/* A modal dialog. It is open for as long as the caller builds it, from anywhere in the frame. It
 * holds the pointer, the focus and the hotkeys, and gives the focus back when it goes. */
#pragma once

#include "ui/box.h"

typedef struct UiDialog {
    const char *name;
    const char *title; /* optional */
    float width;       /* UI_PANEL_WIDE unless set */
} UiDialog;

void ui_dialog_begin(Ui *ui, UiDialog dialog);

/* Within a dialog: has it take every key but Escape, and gives the one just pressed, or 0. */
int ui_dialog_key(Ui *ui);

/* True if the user asked to dismiss it, with Escape or a click outside. */
bool ui_dialog_end(Ui *ui);

/* A row of buttons at the right, for the foot of a dialog or panel. Closed by ui_end(). */
void ui_actions_begin(Ui *ui);
