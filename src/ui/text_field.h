/* One line of text to edit. */
#pragma once

#include "ui/box.h"

typedef struct UiTextField {
    const char *name;
    char *text;   /* the caller's buffer of terminated UTF-8, edited in place */
    int capacity; /* of the buffer, in bytes; the user is told of what does not fit */
    const char *placeholder;
    UiSize width;   /* grows unless set */
    bool autofocus; /* takes the focus when it appears */
    const char *disabled;
    bool steps; /* keeps the up and down arrows, to move through a list as one types */
} UiTextField;

typedef struct UiEdit {
    bool changed;
    bool submitted; /* by Enter */
    int step;       /* -1 for up and 1 for down, in a field that steps */
} UiEdit;

UiEdit ui_text_field(Ui *ui, UiTextField field);
