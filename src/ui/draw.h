/* The draw list: all that the toolkit hands to a renderer.
 *
 * Lengths are in points, from the top left. A renderer multiplies them by the display's scale.
 */
#pragma once

#include "base/array.h"
#include "base/bitmap.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Point {
    float x, y;
} Point;

typedef struct Rect {
    float x, y, width, height;
} Rect;

/* 0xRRGGBBAA in sRGB, not premultiplied. Zero draws nothing. */
typedef uint32_t Color;

/* How good is told from bad: by green and red, or by blue and orange. */
typedef enum Palette { PALETTE_USUAL, PALETTE_COLOR_BLIND, PALETTE_COUNT } Palette;

typedef enum Typeface {
    TYPEFACE_BODY,
    TYPEFACE_STRONG,
    TYPEFACE_DISPLAY, /* for names and titles */
    TYPEFACE_SPEECH,  /* for what someone says */
    TYPEFACE_COUNT,
} Typeface;

typedef struct Font {
    Typeface face;
    float size;     /* of the em */
    float tracking; /* added between letters */
} Font;

/* The advance, in points, of `length` bytes of UTF-8 set on one line. */
typedef struct TextMeasure {
    float (*width)(void *context, Font font, const char *text, int length);
    void *context;
} TextMeasure;

typedef enum DrawKind {
    DRAW_BOX,     /* `rect`, with rounded corners, a fill and an inside border */
    DRAW_SHADOW,  /* `rect` as a box whose edge fades over `blur` */
    DRAW_TEXT,    /* one line from `rect.x`, with its baseline at `baseline` */
    DRAW_LINE,    /* a smooth line through `points` */
    DRAW_AREA,    /* from a line through `points`, left to right, down to the foot of `rect` */
    DRAW_PICTURE, /* an SVG document stretched over `rect`, multiplied by `color` */
    DRAW_BITMAP,  /* pixels, likewise */
} DrawKind;

/* What a command points to stays valid until the next frame begins. */
typedef struct DrawCommand {
    DrawKind kind;
    Rect rect, clip;
    Color color;
    union {
        struct {
            float radius, border_width, blur;
            Color border_color;
            bool dashed;
        } box;
        struct {
            const char *string;
            Font font;
            float baseline;
        } text;
        struct {
            const Point *points;
            int count;
            float width;
        } line;
        const char *svg;
        Bitmap bitmap;
    };
} DrawCommand;

/* Back to front. */
typedef SPAN(DrawCommand) DrawList;
