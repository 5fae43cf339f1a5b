/* Draws scenes and draw lists with OpenGL 3.3 core.
 *
 * A frame is renderer_begin(), then whatever is to be drawn, back to front. The caller then swaps
 * the window or reads the pixels. Every call needs the context that the renderer was made on.
 */
#pragma once

#include "base/error.h"
#include "render/fonts.h"
#include "render/image.h"
#include "ui/draw.h"

typedef struct Renderer Renderer;

/* Borrows the fonts. NULL if the current context is too old, or a shader is missing or wrong. */
Renderer *renderer_create(Fonts *fonts, const char *shader_folder, Error *error);
void renderer_destroy(Renderer *renderer);

typedef struct Frame {
    int width, height; /* in pixels */
    float scale;       /* pixels to the point */
    bool offscreen;    /* drawn to a framebuffer of that size, and not to the window */
} Frame;

/* Starts a black frame. Fails only if the driver cannot draw one so large. */
bool renderer_begin(Renderer *renderer, Frame frame, Error *error);

void renderer_draw_list(Renderer *renderer, DrawList list);

/* The frame so far, opaque. The caller frees it. */
Image renderer_read(Renderer *renderer);

/* Writes the frame so far as a PNG file. */
bool renderer_write_png(Renderer *renderer, const char *path, Error *error);
