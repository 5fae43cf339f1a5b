#include "render/stage.h"

#include "base/hash.h"
#include "base/memory.h"
#include "render/gl_context.h"

#include <epoxy/gl.h>

int stage_open(void **fixture)
{
    Error error;
    RenderStage *stage = *fixture = NEW(RenderStage, 1);
    stage->context = gl_context_open(&error);
    stage->fonts = stage->context ? fonts_open(&error) : NULL;
    if (stage->fonts)
        stage->renderer = renderer_create(stage->fonts, SOURCE_DIR "/shaders", &error);
    if (!stage->renderer)
        print_error("%s\n", error.message);
    return stage->renderer ? 0 : -1;
}

int stage_close(void **fixture)
{
    RenderStage *stage = *fixture;
    image_free(&stage->image);
    renderer_destroy(stage->renderer);
    fonts_close(stage->fonts);
    gl_context_close(stage->context);
    free(stage);
    return 0;
}

void stage_begin(RenderStage *stage, int width, int height, float scale)
{
    Error error;
    Frame frame = {width * scale,     height * scale,   scale,
                   .offscreen = true, .finished = true, .seconds = stage->seconds};
    assert_true(renderer_begin(stage->renderer, frame, &error));
}

void stage_read(RenderStage *stage)
{
    image_free(&stage->image);
    stage->image = renderer_read(stage->renderer);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

Shade stage_mean(const RenderStage *stage, Rect pixels)
{
    int left = pixels.x, top = pixels.y, width = pixels.width, height = pixels.height;
    Shade sum = {0};
    for (int y = top; y < top + height; y++) {
        for (int x = left; x < left + width; x++) {
            const uint8_t *pixel = image_at(&stage->image, x, y);
            sum = (Shade){sum.red + pixel[0], sum.green + pixel[1], sum.blue + pixel[2]};
        }
    }
    float count = width * height;
    return (Shade){sum.red / count, sum.green / count, sum.blue / count};
}

float stage_brightness(const RenderStage *stage, Rect pixels)
{
    Shade mean = stage_mean(stage, pixels);
    return (mean.red + mean.green + mean.blue) / 3;
}

Rect stage_ink(const RenderStage *stage)
{
    int left = stage->image.width, top = stage->image.height, right = 0, bottom = 0;
    for (int y = 0; y < stage->image.height; y++) {
        for (int x = 0; x < stage->image.width; x++) {
            if (image_color(&stage->image, x, y) != 0x000000FF) {
                left = MIN(left, x), right = MAX(right, x + 1);
                top = MIN(top, y), bottom = y + 1;
            }
        }
    }
    return right ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

uint64_t stage_hash(const RenderStage *stage)
{
    return hash_bytes(0, stage->image.pixels, (size_t)stage->image.width * stage->image.height * 4);
}
