/* Widgets that choose. Each returns true when it has changed the caller's value. */
#pragma once

#include "ui/box.h"

typedef struct UiChoice {
    const char *name;
    const char *const *labels;
    int count;
    const char *const *reasons;  /* optional: why each option is disabled, or NULL */
    const char *const *tooltips; /* optional */
    const char *disabled;        /* why all of them are */
    const char *placeholder;     /* drop-down: shown while `*chosen` is out of range */
    UiSize width;
    bool small; /* tabs: within a section of a panel */
    bool bare;  /* tabs: no rule beneath them, for a bar */
} UiChoice;

/* Sets `labels` and `count` from an array: `(UiChoice){.name = "mode", UI_LABELS(MODES)}`. */
#define UI_LABELS(array) .labels = (array), .count = COUNT_OF(array)

bool ui_tabs(Ui *ui, UiChoice choice, int *chosen);
bool ui_segments(Ui *ui, UiChoice choice, int *chosen);
bool ui_drop_down(Ui *ui, UiChoice choice, int *chosen);

typedef struct UiCheckbox {
    const char *label;
    const char *name; /* its identity, the same in every language */
    const char *disabled, *tooltip;
} UiCheckbox;

bool ui_checkbox(Ui *ui, UiCheckbox checkbox, bool *checked);
