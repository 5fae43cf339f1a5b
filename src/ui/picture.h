/* Pictures and the toolkit's own small symbols. */
#pragma once

#include "ui/box.h"

typedef struct UiPicture {
    const char *svg;
    const char *name;
    float height;
    float aspect; /* width over height; zero means square */
    Color tint;   /* multiplies the picture; zero leaves it alone */
} UiPicture;

void ui_picture(Ui *ui, UiPicture picture);

typedef enum UiIcon {
    UI_ICON_NONE,
    UI_ICON_DIAMOND,
    UI_ICON_HOLLOW_DIAMOND,
    UI_ICON_UP,
    UI_ICON_DOWN,
    UI_ICON_BACK,
    UI_ICON_FORWARD,
    UI_ICON_CHECK,
    UI_ICON_CROSS,
    UI_ICON_DOT,
    UI_ICON_COUNT,
} UiIcon;

/* A symbol of the size of a capital letter. */
void ui_icon(Ui *ui, UiIcon icon, Color color);
