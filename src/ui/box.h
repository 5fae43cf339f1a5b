/* Rows, columns and the surfaces made of them. Each ui_*_begin() here is closed by ui_end().
 *
 * Where room is short, the largest children shrink first: text wraps or elides, and whatever can
 * scroll does. Every option may be left zero.
 */
#pragma once

#include "ui/frame.h"
#include "ui/theme.h"

typedef enum UiSizing {
    UI_SIZE_AUTO,  /* fits its content, but stretches across a column that sets no `align` */
    UI_SIZE_FIT,   /* fits its content */
    UI_SIZE_GROW,  /* fits its content, then takes spare room by weight */
    UI_SIZE_SHARE, /* takes spare room by weight whatever its content, so that columns line up */
    UI_SIZE_FIXED,
} UiSizing;

typedef struct UiSize {
    UiSizing sizing;
    float value;    /* points if fixed, otherwise a weight */
    float min, max; /* a zero `max` sets no limit */
} UiSize;

#define UI_FIT ((UiSize){UI_SIZE_FIT})
#define UI_FIT_BETWEEN(low, high) ((UiSize){UI_SIZE_FIT, 0, (low), (high)})
#define UI_GROW ((UiSize){UI_SIZE_GROW, 1})
#define UI_GROW_BETWEEN(low, high) ((UiSize){UI_SIZE_GROW, 1, (low), (high)})
#define UI_SHARE(weight) ((UiSize){UI_SIZE_SHARE, (weight)})
#define UI_FIXED(points) ((UiSize){UI_SIZE_FIXED, (points)})

typedef struct UiPadding {
    float left, top, right, bottom;
} UiPadding;

#define UI_PAD(all) ((UiPadding){(all), (all), (all), (all)})
#define UI_PAD_XY(x, y) ((UiPadding){(x), (y), (x), (y)})

typedef enum UiAlign {
    UI_ALIGN_AUTO,
    UI_ALIGN_START,
    UI_ALIGN_CENTER,
    UI_ALIGN_END,
    UI_ALIGN_SPREAD,   /* `justify` only: spare room goes between the children */
    UI_ALIGN_BASELINE, /* `align` of a row only: labels of different sizes stand on one line */
} UiAlign;

typedef enum UiAnchor {
    UI_IN_FLOW,
    UI_TOP_LEFT,
    UI_TOP,
    UI_TOP_RIGHT,
    UI_LEFT,
    UI_CENTER,
    UI_RIGHT,
    UI_BOTTOM_LEFT,
    UI_BOTTOM,
    UI_BOTTOM_RIGHT,
} UiAnchor;

/* Something to drag and drop. See drag.h. */
typedef struct UiCargo {
    int kind; /* the caller's own; zero means none */
    uint64_t value;
    const char *label; /* shown under the pointer */
} UiCargo;

typedef struct UiBox {
    /* Identifies the box within its nearest named ancestor. Give a name to whatever is clicked,
     * scrolled or sought by a test, and a `key` to tell apart boxes of the same name. */
    const char *name;
    uint64_t key;

    UiSize width, height;
    UiPadding padding;
    float gap;
    UiAlign justify; /* of the children along the box; at the start unless set */
    UiAlign align;   /* of the children across it; a row centres them unless set */
    bool wrap;       /* a row continues on further lines */
    bool scroll;     /* a column scrolls when its content is too tall */

    /* An anchor takes the box out of the flow, to that place within its parent's padding. If
     * `floating`, that place on the box is put `at` a point of the window instead. */
    UiAnchor anchor;
    bool floating;
    Point at;

    UiSurface surface;
    bool clickable, hoverable, selected;
    const char *disabled; /* the reason, which becomes the tooltip; NULL if enabled */
    const char *tooltip;  /* plain text; tooltip.h has the richer kind */
    UiCargo cargo;        /* makes the box a source */
    int accepts;          /* makes the box a target for this kind of cargo */

    /* What a player knows it by, which a path may use in place of its name. These words change with
     * the language, so they are no part of its identity: without a name, that is its key or else
     * its place. */
    const char *label;
} UiBox;

typedef struct UiResponse {
    bool hovered, focused;
    bool clicked; /* by the left button, Enter or Space */
    bool double_clicked, right_clicked;
    UiCargo dropped; /* its `kind` is zero unless something was dropped here this frame */
} UiResponse;

UiResponse ui_row_begin(Ui *ui, UiBox box);
UiResponse ui_column_begin(Ui *ui, UiBox box);

/* These fill in the surface, padding and gap where the caller leaves them zero. */

/* A column on the ground colour. It fits its content up to the room that it has, then scrolls. */
UiResponse ui_panel_begin(Ui *ui, UiBox box);
/* A row on the ground colour, such as the ruler's bar. */
UiResponse ui_strip_begin(Ui *ui, UiBox box);
/* A raised column within a panel. */
UiResponse ui_card_begin(Ui *ui, UiBox box);
/* A row from edge to edge with a gold rule beneath, for the top of the window. */
UiResponse ui_bar_begin(Ui *ui, UiBox box);
/* An invisible column that scrolls. */
UiResponse ui_scroll_begin(Ui *ui, UiBox box);

/* Columns side by side where there is room, and one above another where there is not. Each is
 * opened by ui_leaf_begin() within a spread. */
void ui_spread_begin(Ui *ui);
void ui_leaf_begin(Ui *ui, const char *name);

void ui_end(Ui *ui);

/* Takes the spare room along the open row or column. */
void ui_spacer(Ui *ui);

/* Fixed room along it. */
void ui_space(Ui *ui, float points);

/* A rule across it. */
void ui_divider(Ui *ui);

/* Scrolls the widget just built into view. */
void ui_reveal_last(Ui *ui);
