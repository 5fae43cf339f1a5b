/* Draws scenes and draw lists with OpenGL 3.3 core.
 *
 * A frame is renderer_begin(), then whatever is to be drawn, back to front. The caller then swaps
 * the window or reads the pixels. Every call needs the context that the renderer was made on.
 */
#pragma once

#include "base/error.h"
#include "render/fonts.h"
#include "render/image.h"
#include "scene/globe_view.h"
#include "scene/map_camera.h"
#include "ui/draw.h"

typedef struct Renderer Renderer;

/* Borrows the fonts. NULL if the current context is too old, or a shader is missing or wrong. */
Renderer *renderer_create(Fonts *fonts, const char *shader_folder, Error *error);
void renderer_destroy(Renderer *renderer);

typedef struct Frame {
    int width, height; /* in pixels */
    float scale;       /* pixels to the point */
    bool offscreen;    /* drawn to a framebuffer of that size, and not to the window */
    bool finished;     /* for a screenshot: globes are baked in full before they are drawn */
    double seconds;    /* since any fixed moment */
} Frame;

/* Starts a black frame. Fails only if the driver cannot draw one so large. */
bool renderer_begin(Renderer *renderer, Frame frame, Error *error);

/* These three cover the whole frame, and each has the sky behind it. */
void renderer_draw_sky(Renderer *renderer);
void renderer_draw_title(Renderer *renderer, double seconds);
void renderer_draw_map(Renderer *renderer, const StarMap *map, const MapCamera *camera,
                       MapMarks marks);

/* These two go over what is there. A globe is coarse at first, and sharpens as frames go by. Only
 * 24 are kept, so a frame should show no more. */
void renderer_draw_globe(Renderer *renderer, const Globe *globe, const GlobeView *view);
void renderer_draw_list(Renderer *renderer, DrawList list);

/* Whether a globe in this frame is still coarse, so that more frames should follow. */
bool renderer_is_baking(const Renderer *renderer);

/* The frame so far, opaque. The caller frees it. */
Image renderer_read(Renderer *renderer);

/* Writes the frame so far as a PNG file. */
bool renderer_write_png(Renderer *renderer, const char *path, Error *error);
