/* A renderer on an offscreen context, as the fixture of a group of tests. */
#pragma once

#include "render/renderer.h"
#include "support/test.h"

/* Opens a test function that is given the group's stage. */
#define STAGE_TEST(name)                       \
    static void name##_on(RenderStage *stage); \
    static void name(void **fixture)           \
    {                                          \
        name##_on(*fixture);                   \
    }                                          \
    static void name##_on(RenderStage *stage)

typedef struct RenderStage {
    struct GlContext *context;
    Fonts *fonts;
    Renderer *renderer;
    double seconds; /* of the next frame */
    Image image;    /* the last frame that was read */
} RenderStage;

int stage_open(void **fixture);
int stage_close(void **fixture);

/* Starts an offscreen frame of this many points, in which globes are baked in full. */
void stage_begin(RenderStage *stage, int width, int height, float scale);

/* Reads the frame into `image`, and fails the test if OpenGL has reported an error. */
void stage_read(RenderStage *stage);

typedef struct Shade {
    float red, green, blue; /* 0 to 255 */
} Shade;

/* The mean over a rectangle of pixels. */
Shade stage_mean(const RenderStage *stage, Rect pixels);
float stage_brightness(const RenderStage *stage, Rect pixels);

/* The least rectangle about the pixels that are not black. */
Rect stage_ink(const RenderStage *stage);

uint64_t stage_hash(const RenderStage *stage);
