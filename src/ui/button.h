/* Buttons. */
#pragma once

#include "ui/box.h"
#include "ui/picture.h"

typedef enum UiButtonKind {
    UI_BUTTON_NORMAL,
    UI_BUTTON_PRIMARY, /* gold: the one main action */
    UI_BUTTON_LINK,    /* bare words in the link colour */
    UI_BUTTON_BARE,    /* quiet and without a surface, such as a cross that removes */
} UiButtonKind;

typedef struct UiButton {
    const char *label;
    const char *name; /* its identity, the same in every language */
    uint64_t key;
    UiButtonKind kind;
    UiIcon icon; /* after the label */
    int cost;    /* diamonds after the label */
    bool selected, large;
    UiSize width;
    const char *disabled; /* the reason, which becomes the tooltip; NULL if enabled */
    const char *tooltip;
    int hotkey;           /* as for ui_hotkey() */
    UiResponse *response; /* optional: receives all that was done to it */
} UiButton;

/* True when clicked. */
bool ui_button(Ui *ui, UiButton button);

/* A button that is selected while `*on`, and flips it. True when it changed. */
bool ui_toggle(Ui *ui, UiButton button, bool *on);
