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

/* An SVG document or, without one, pixels that must last until the frame is drawn. */
typedef struct UiCutout {
    const char *svg;
    Bitmap bitmap;
    Color tint;   /* as for a picture */
    Rect place;   /* in shares of the whole; zero for all of it */
    float aspect; /* if set, it keeps these proportions, in the middle of its place */
} UiCutout;

enum { UI_CUTOUT_LIMIT = 8 };

/* Pictures laid one over another, from the back. A cutout may be empty. */
typedef struct UiCollage {
    UiCutout cutouts[UI_CUTOUT_LIMIT];
    float aspect; /* of the whole */
    Color tint;   /* multiplies them all; zero leaves them alone */
} UiCollage;

void ui_collage(Ui *ui, UiCollage collage, float height);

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
    UI_ICON_SEARCH,
    UI_ICON_COUNT,
} UiIcon;

/* A symbol of the size of a capital letter. */
void ui_icon(Ui *ui, UiIcon icon, Color color);
