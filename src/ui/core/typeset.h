/* Measures text, and wraps or elides it to a width. */
#pragma once

#include "ui/core/context.h"
#include "ui/core/markup.h"

/* The part of a run that is on one line. */
typedef struct Piece Piece;
struct Piece {
    const char *string;
    const Run *run;
    Rect rect; /* from the node's corner */
    Piece *next;
};

struct UiTypeset {
    StyledText styled;
    UiTypography type;
    UiAlign align;
    bool wrap;
    float least_width; /* to which it may be squeezed */
    Piece *pieces;     /* once it is fitted */
};

/* The width of some bytes, from the cache if they have been measured before. */
float typeset_width(Ui *ui, Font font, const char *string, int length);

Font typeset_font(const UiTypeset *text, const Run *run);

/* The least width that the text can take, and the width that it wants. */
UiExtent typeset_measure(Ui *ui, const UiTypeset *text);

/* Cuts the node's text into pieces within `width`, and returns its height. */
float typeset_fit(Ui *ui, UiNode *node, float width);

/* Where a piece of a placed text node is. */
Rect typeset_piece_rect(const UiNode *node, const Piece *piece);

/* The first line of a link, which is empty if the link is elided away. */
Rect typeset_link_rect(const UiNode *link);

/* Whether any line of a link holds the point. */
bool typeset_link_contains(const UiNode *link, Point point);
