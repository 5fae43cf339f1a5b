/* One line of text to edit. */
#pragma once

#include "ui/box.h"

typedef struct UiTextField {
    const char *name;
    char *text;   /* the caller's buffer of terminated UTF-8, edited in place */
    int capacity; /* of the buffer, in bytes; what does not fit is cut between letters */
    const char *placeholder;
    UiSize width;   /* grows unless set */
    bool autofocus; /* takes the focus when it appears */
    const char *disabled;
} UiTextField;

typedef struct UiEdit {
    bool changed;
    bool submitted; /* by Enter */
} UiEdit;

UiEdit ui_text_field(Ui *ui, UiTextField field);
