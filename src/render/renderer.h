/* Draws scenes and draw lists with OpenGL 3.3 core.
 *
 * A frame is renderer_begin(), then whatever is to be drawn, back to front. The caller then swaps
 * the window or reads the pixels. Every call needs the context that the renderer was made on.
 */
#pragma once

#include "base/error.h"
#include "render/fonts.h"
#include "render/image.h"
#include "scene/backdrop.h"
#include "scene/quality.h"

typedef struct Renderer Renderer;

/* Borrows the fonts. NULL if the current context is too old, or a shader is missing or wrong. */
Renderer *renderer_create(Fonts *fonts, const char *shader_folder, Error *error);
void renderer_destroy(Renderer *renderer);

/* It begins at medium. */
void renderer_set_quality(Renderer *renderer, Quality quality);

/* The memory that its textures take, or may grow to at this size of frame. */
size_t renderer_texture_bytes(const Renderer *renderer);

typedef struct Frame {
    int width, height; /* in pixels */
    float scale;       /* pixels to the point */
    bool offscreen;    /* drawn to a framebuffer of that size, and not to the window */
    bool finished;     /* for a screenshot: all is baked in full before it is drawn */
    double seconds;    /* since any fixed moment */
} Frame;

/* Starts a black frame. Fails only if the driver cannot draw one so large. */
bool renderer_begin(Renderer *renderer, Frame frame, Error *error);

/* These cover the whole frame. `stars` may be NULL. The baseline is one filtered picture, against
 * which the cost of a frame can be judged on any machine. */
void renderer_draw_scenery(Renderer *renderer, Scenery scenery, const Starfield *stars);
void renderer_draw_sky(Renderer *renderer, const SkyCamera *camera, const Starfield *stars);
void renderer_draw_baseline(Renderer *renderer);

/* These go over what is there; a backdrop is drawn without its sky. A globe is coarse at first, and
 * sharpens as frames go by. Only 24 are kept, so a frame should show no more. */
void renderer_draw_backdrop(Renderer *renderer, const Backdrop *backdrop);
void renderer_draw_globe(Renderer *renderer, const Globe *globe, const GlobeCamera *camera);
void renderer_draw_list(Renderer *renderer, DrawList list);

/* Whether anything in this frame is still coarse or missing, so that more frames should follow. */
bool renderer_is_baking(const Renderer *renderer);

/* The name that the driver gives itself. */
const char *renderer_device(void);

/* Returns when the driver has done all that it was given. */
void renderer_wait(void);

/* The frame so far, opaque. The caller frees it. */
Image renderer_read(Renderer *renderer);

/* Writes the frame so far as a PNG file, unless a file of another kind has that path. */
bool renderer_write_png(Renderer *renderer, const char *path, Error *error);
