/* What every part of the renderer shares: programs, the frame, and a stream of triangles. */
#pragma once

#include "render/program.h"
#include "scene/eye.h"
#include "scene/quality.h"

/* A texture that can be drawn to. A zeroed Target has no size yet. */
typedef struct Target {
    GLuint framebuffer, texture;
    int width, height;
    size_t bytes;
} Target;

/* What the four vectors after the position mean is up to the program. */
typedef struct Vertex {
    Point position; /* pixels from the top left */
    float color[4], shape[4], style[4], extra[4];
} Vertex;

typedef struct Gpu {
    GLuint programs[PROGRAM_COUNT];
    GLuint vertex_array, vertex_buffer;
    ARRAY(Vertex) vertices; /* waiting for gpu_flush() */
    Target grain;           /* noise that tiles, as shaders/grain.glsl describes */
    Detail detail;

    GLuint frame_buffer;
    int width, height; /* of the frame, in pixels */
    float scale;       /* pixels to the point */
    double seconds;    /* moves whatever flows or flickers */
} Gpu;

/* Takes a zeroed Gpu, which must be destroyed even after a failure. */
bool gpu_create(Gpu *gpu, const char *shader_folder, Error *error);
void gpu_destroy(Gpu *gpu);

/* Directs drawing to the frame, where it is blended with premultiplied alpha. */
void gpu_draw_to_frame(const Gpu *gpu);

/* Directs drawing to a framebuffer, where it replaces what was there. */
void gpu_draw_to(GLuint framebuffer, int width, int height);

/* Turns on blending for whatever is being drawn to. */
void gpu_blend(void);

/* From points to pixels. */
Point gpu_pixel(const Gpu *gpu, Point point);
Eye gpu_eye(const Gpu *gpu, Eye eye);

/* Also tells the program the size of what is drawn to, as `viewport`. */
void gpu_use(const Gpu *gpu, Program program);

/* Queues a quadrilateral, whose corners go round it, or a rectangle in pixels. */
void gpu_quad(Gpu *gpu, const Point corners[4], const Vertex *vertex);
void gpu_rect(Gpu *gpu, Rect rect, const Vertex *vertex);
void gpu_square(Gpu *gpu, Point centre, float half_side, const Vertex *vertex);

/* Queues a rectangle about a line, reaching `half_width` pixels to each side. */
void gpu_stroke(Gpu *gpu, Point from, Point to, float half_width, const Vertex *vertex);

/* Queues the band between two circles, and a little more. */
void gpu_ring(Gpu *gpu, Point centre, float inner, float outer);

/* Likewise, a circle about `pole` as the viewer sees it, but at least `least` from side to middle.
 */
void gpu_ellipse(Gpu *gpu, Point centre, vec3s pole, float radius, float least);

/* Draws what is queued, with the program in use. */
void gpu_flush(Gpu *gpu);

/* Likewise, but each vertex is a small square, whose half side is `shape[3]`. */
void gpu_flush_dots(Gpu *gpu);

/* Draws one rectangle, for a program that needs only its uniforms. */
void gpu_cover(Gpu *gpu, Rect rect);

/* Fills whole pixels of the frame with an opaque colour, in such a way that a tiling rasteriser can
 * drop the work that it has queued beneath. */
void gpu_blot(Gpu *gpu, Rect rect, const Vertex *vertex);

/* Clamped at its edges, and left bound. */
GLuint texture_new(GLenum format, int width, int height, GLenum filter);

/* Returns whether the target had to be made anew, which loses its contents. */
bool target_fit(Target *target, GLenum format, int width, int height);
void target_destroy(Target *target);

/* As red, green, blue and alpha from 0 to 1, premultiplied. */
void color_unpack(Color color, float unpacked[4]);
