/* Colours, type and measures. Screens take every length from here. */
#pragma once

#include "ui/draw.h"

#define UI_COLOR_GROUND 0x0d121fffU
#define UI_COLOR_CARD 0x172036ffU
#define UI_COLOR_LINE 0x28324affU
#define UI_COLOR_CONTROL 0x1b2540ffU
#define UI_COLOR_EDGE 0x3a4768ffU /* of a control */
#define UI_COLOR_TEXT 0xe4e7eeffU
#define UI_COLOR_QUIET 0x97a1b8ffU
#define UI_COLOR_DISABLED 0x646d84ffU
#define UI_COLOR_GOLD 0xd9b46affU
#define UI_COLOR_ON_GOLD 0x1a1408ffU
#define UI_COLOR_PARCHMENT 0xf4e9cfffU /* names and titles */
#define UI_COLOR_LINK 0x8fc1f5ffU
#define UI_COLOR_GOOD 0x6fcf9fffU
#define UI_COLOR_BAD 0xf08a7affU
#define UI_COLOR_BRIGHT 0xffffffffU

typedef enum UiTone {
    UI_PLAIN, /* the text style's own colour */
    UI_QUIET,
    UI_GOLD,
    UI_LINK,
    UI_GOOD,
    UI_BAD,
    UI_BRIGHT,
    UI_TONE_COUNT,
} UiTone;

typedef enum UiStyle {
    UI_BODY,
    UI_CAPTION,
    UI_STRONG,
    UI_HEADING, /* of a section: tracked gold capitals */
    UI_FIGURE,  /* a large number */
    UI_NAME,
    UI_SPEECH, /* what someone says */
    UI_TITLE,
    UI_BANNER,  /* the largest: a title screen or an ending */
    UI_CONTROL, /* on buttons and in fields */
    UI_STYLE_COUNT,
} UiStyle;

/* Spacing, in steps of 4. */
enum { UI_SPACE_XS = 4, UI_SPACE_S = 8, UI_SPACE_M = 12, UI_SPACE_L = 16, UI_SPACE_XL = 24 };

/* Above and below a row, so that two together leave one step. */
enum { UI_SPACE_HAIR = 2 };

/* Widths of panels and dialogs. */
enum {
    UI_PANEL_NARROW = 232,
    UI_PANEL_MEDIUM = 320,
    UI_PANEL_WIDE = 420,
    UI_PANEL_BROAD = 520,
    UI_PANEL_PAGE = 760,
};

/* Widths of table columns and small controls. */
enum { UI_COLUMN_NARROW = 60, UI_COLUMN_MEDIUM = 84, UI_COLUMN_WIDE = 112, UI_COLUMN_BROAD = 168 };

/* Heights of pictures. */
enum {
    UI_ICON_SIZE = 12,
    UI_PICTURE_SMALL = 18,
    UI_PICTURE_MEDIUM = 24,
    UI_PICTURE_LARGE = 36,
    UI_PICTURE_FACE = 48,
    UI_PICTURE_PORTRAIT = 72,
    UI_PICTURE_HERO = 144,
};

enum {
    UI_CONTROL_HEIGHT = 32,
    UI_ROW_HEIGHT = 36,
    UI_ROW_COMPACT = 28,
    UI_BAR_HEIGHT = 52,
    UI_CORNER = 4
};

/* What a box is made of. A zeroed one is invisible; one with a fill hides what lies beneath it from
 * the pointer. */
typedef struct UiSurface {
    Color fill, border;
    float radius;
    bool dashed, shadow;
    bool sheer; /* lets the pointer through its fill */
} UiSurface;

#define UI_SURFACE_PANEL \
    ((UiSurface){.fill = UI_COLOR_GROUND, .border = UI_COLOR_LINE, .radius = 6})
#define UI_SURFACE_CARD ((UiSurface){.fill = UI_COLOR_CARD, .border = 0x2b3654ffU, .radius = 4})
#define UI_SURFACE_BAR ((UiSurface){.fill = 0x0a0e19ffU})
#define UI_SURFACE_CONTROL \
    ((UiSurface){.fill = UI_COLOR_CONTROL, .border = UI_COLOR_EDGE, .radius = UI_CORNER})
#define UI_SURFACE_POPUP \
    ((UiSurface){.fill = UI_COLOR_GROUND, .border = 0x7a663cffU, .radius = 6, .shadow = true})

typedef struct UiTypography {
    Font font;
    float line_height;
    float baseline; /* below the top of the line */
    Color color;
} UiTypography;

UiTypography ui_typography(UiStyle style);
Color ui_tone_color(UiTone tone);

/* The colour as a palette has it. The toolkit does this to all that it draws. */
Color ui_recolor(Palette palette, Color color);

/* Good above zero, bad below it, and quiet at it. */
UiTone ui_tone_of_change(int64_t change);

/* The colour with its opacity multiplied by 0 to 1. */
Color ui_fade(Color color, float opacity);
