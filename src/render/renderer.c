#include "render/renderer.h"

#include "base/memory.h"
#include "render/globe.h"
#include "render/map.h"
#include "render/painter.h"
#include "render/sky.h"
#include "scene/title.h"

struct Renderer {
    Gpu gpu;
    Fonts *fonts;
    Atlas atlas;
    Bakery bakery;
    TerritoryPicture territories;
    Target sky, offscreen;
    bool finished; /* as the frame asks */
};

Renderer *renderer_create(Fonts *fonts, const char *shader_folder, Error *error)
{
    int version = epoxy_gl_version();
    if (!epoxy_is_desktop_gl() || version < 33) {
        error_set(error, "OpenGL 3.3 is needed, but the graphics driver offers %d.%d.",
                  version / 10, version % 10);
        return NULL;
    }
    Renderer *renderer = NEW(Renderer, 1);
    renderer->fonts = fonts;
    if (!gpu_create(&renderer->gpu, shader_folder, error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    atlas_create(&renderer->atlas);
    return renderer;
}

void renderer_destroy(Renderer *renderer)
{
    if (!renderer)
        return;
    target_destroy(&renderer->offscreen);
    target_destroy(&renderer->sky);
    territory_picture_destroy(&renderer->territories);
    bakery_destroy(&renderer->bakery);
    atlas_destroy(&renderer->atlas);
    gpu_destroy(&renderer->gpu);
    free(renderer);
}

bool renderer_begin(Renderer *renderer, Frame frame, Error *error)
{
    GLint largest;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    largest -= 2 * SKY_MARGIN;
    if (frame.width > largest || frame.height > largest)
        return error_set(error,
                         "Cannot draw %d by %d pixels: the graphics driver allows %d a side.",
                         frame.width, frame.height, largest);

    Gpu *gpu = &renderer->gpu;
    if (!frame.finished)
        bakery_work(&renderer->bakery, gpu);
    bakery_begin_frame(&renderer->bakery);
    renderer->finished = frame.finished;

    if (frame.scale != gpu->scale)
        target_destroy(&renderer->sky);
    gpu->width = MAX(frame.width, 1);
    gpu->height = MAX(frame.height, 1);
    gpu->scale = frame.scale;
    gpu->seconds = frame.seconds;
    if (frame.offscreen)
        target_fit(&renderer->offscreen, GL_RGBA8, gpu->width, gpu->height);
    gpu->frame_buffer = frame.offscreen ? renderer->offscreen.framebuffer : 0;
    gpu_draw_to_frame(gpu);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    return true;
}

void renderer_draw_sky(Renderer *renderer)
{
    sky_draw(&renderer->gpu, &renderer->sky, (Point){0, 0});
}

void renderer_draw_title(Renderer *renderer, double seconds)
{
    Gpu *gpu = &renderer->gpu;
    TitleScene scene = title_scene(gpu->width / gpu->scale, gpu->height / gpu->scale, seconds);
    renderer_draw_sky(renderer);
    renderer_draw_globe(renderer, &scene.globe, &scene.view);
    sun_draw(gpu, (Point){scene.sun.x * gpu->scale, scene.sun.y * gpu->scale},
             scene.sun_radius * gpu->scale, scene.globe.starlight);
}

void renderer_draw_map(Renderer *renderer, const StarMap *map, const MapCamera *camera,
                       MapMarks marks)
{
    const float points_per_light_year = 0.6f;
    Point drift = {camera->shot.x - (camera->least.x + camera->most.x) / 2,
                   camera->shot.y - (camera->least.y + camera->most.y) / 2};
    sky_draw(&renderer->gpu, &renderer->sky,
             (Point){drift.x * points_per_light_year, drift.y * points_per_light_year});
    map_draw(&renderer->gpu, &renderer->territories, map, camera, marks);
}

void renderer_draw_globe(Renderer *renderer, const Globe *globe, const GlobeView *view)
{
    globe_draw(&renderer->gpu, &renderer->bakery, globe, view, renderer->finished);
}

bool renderer_is_baking(const Renderer *renderer)
{
    return bakery_is_busy(&renderer->bakery);
}

void renderer_draw_list(Renderer *renderer, DrawList list)
{
    painter_draw(&renderer->gpu, &renderer->atlas, renderer->fonts, list);
}

Image renderer_read(Renderer *renderer)
{
    const Gpu *gpu = &renderer->gpu;
    gpu_draw_to_frame(gpu);
    Image image = image_new(gpu->width, gpu->height);
    for (int y = 0; y < image.height; y++) {
        glReadPixels(0, image.height - 1 - y, image.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     image_at(&image, 0, y));
        for (int x = 0; x < image.width; x++)
            image_at(&image, x, y)[3] = 255;
    }
    return image;
}

bool renderer_write_png(Renderer *renderer, const char *path, Error *error)
{
    Image image = renderer_read(renderer);
    bool written = image_write_png(&image, path, error);
    image_free(&image);
    return written;
}
