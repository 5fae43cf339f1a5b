#include "render/renderer.h"

#include "base/memory.h"
#include "render/globe.h"
#include "render/map.h"
#include "render/orrery.h"
#include "render/painter.h"
#include "render/sky.h"
#include "render/sun.h"
#include "scene/title.h"

struct Renderer {
    Gpu gpu;
    Fonts *fonts;
    Atlas atlas;
    SvgWorker svg_worker;
    SurfaceCache cache;
    MapPicture map;
    Sky sky;
    Target offscreen, test_card;
    bool finished; /* as the frame asks */
};

Renderer *renderer_create(Fonts *fonts, const char *shader_folder, Error *error)
{
    int version = epoxy_gl_version();
    if (!epoxy_is_desktop_gl() || version < 33) {
        FAIL(error, "OpenGL 3.3 is needed, but the graphics driver offers {major}.{minor}.",
             with_number("major", version / 10), with_number("minor", version % 10));
        return NULL;
    }
    Renderer *renderer = NEW(Renderer, 1);
    renderer->fonts = fonts;
    if (!gpu_create(&renderer->gpu, shader_folder, error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    atlas_create(&renderer->atlas);
    renderer_set_quality(renderer, QUALITY_MEDIUM);
    return renderer;
}

void renderer_destroy(Renderer *renderer)
{
    if (!renderer)
        return;
    target_destroy(&renderer->offscreen);
    target_destroy(&renderer->test_card);
    sky_destroy(&renderer->sky);
    map_picture_destroy(&renderer->map);
    surface_cache_destroy(&renderer->cache);
    svg_worker_destroy(&renderer->svg_worker);
    atlas_destroy(&renderer->atlas);
    gpu_destroy(&renderer->gpu);
    free(renderer);
}

void renderer_set_quality(Renderer *renderer, Quality quality)
{
    renderer->gpu.detail = quality_detail(quality);
}

static size_t bytes_besides_globes(const Renderer *renderer)
{
    return (size_t)ATLAS_SIDE * ATLAS_SIDE * 4 + renderer->gpu.grain.bytes +
           sky_bytes(&renderer->gpu) + MAP_PICTURE_BYTES + renderer->map.drift.coarse.bytes +
           renderer->offscreen.bytes + renderer->test_card.bytes;
}

size_t renderer_texture_bytes(const Renderer *renderer)
{
    return bytes_besides_globes(renderer) + surface_cache_bytes(&renderer->cache);
}

bool renderer_begin(Renderer *renderer, Frame frame, Error *error)
{
    GLint largest;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    largest -= 2 * SKY_MARGIN;
    if (frame.width > largest || frame.height > largest)
        return FAIL(
            error,
            "Cannot draw {width} by {height} pixels: the graphics driver allows {most} a side.",
            with_number("width", frame.width), with_number("height", frame.height),
            with_number("most", largest));

    Gpu *gpu = &renderer->gpu;
    renderer->finished = frame.finished;
    gpu->width = MAX(frame.width, 1);
    gpu->height = MAX(frame.height, 1);
    gpu->scale = frame.scale;
    gpu->seconds = frame.seconds;
    if (frame.offscreen)
        target_fit(&renderer->offscreen, GL_RGBA8, gpu->width, gpu->height);
    gpu->frame_buffer = frame.offscreen ? renderer->offscreen.framebuffer : 0;

    size_t limit = (size_t)gpu->detail.texture_megabytes << 20;
    size_t taken = bytes_besides_globes(renderer);
    surface_cache_begin_frame(&renderer->cache, limit > taken ? limit - taken : 0, frame.finished);
    gpu_draw_to_frame(gpu);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    return true;
}

void renderer_draw_sky(Renderer *renderer, const SkyCamera *camera, const Starfield *stars)
{
    if (sky_draw(&renderer->gpu, &renderer->sky, camera, camera->cosmos.content ? stars : NULL,
                 renderer->finished))
        surface_cache_rest(&renderer->cache);
}

void renderer_draw_globe(Renderer *renderer, const Globe *globe, const GlobeCamera *camera)
{
    globe_draw(&renderer->gpu, &renderer->cache, globe, globe_camera_pose(camera, globe));
}

static void draw_title(Renderer *renderer)
{
    Gpu *gpu = &renderer->gpu;
    TitleScene scene = title_scene(gpu->width / gpu->scale, gpu->height / gpu->scale, gpu->seconds);
    sun_draw(gpu, &scene.sun, scene.sun_pose);
    renderer_draw_globe(renderer, &scene.giant, &scene.giant_camera);
    renderer_draw_globe(renderer, &scene.home, &scene.home_camera);
}

void renderer_draw_backdrop(Renderer *renderer, const Backdrop *backdrop)
{
    Gpu *gpu = &renderer->gpu;
    if (backdrop->kind == BACKDROP_TITLE)
        draw_title(renderer);
    else if (backdrop->kind == BACKDROP_MAP)
        map_draw(gpu, &renderer->map, backdrop->map, backdrop->camera, backdrop->marks);
    else if (backdrop->kind == BACKDROP_ORRERY)
        orrery_draw(gpu, &renderer->cache, backdrop->orrery, &backdrop->orrery_moment);
    for (int i = 0; i < backdrop->globe_count; i++)
        renderer_draw_globe(renderer, &backdrop->globes[i].globe, &backdrop->globes[i].camera);
}

void renderer_draw_scenery(Renderer *renderer, Scenery scenery, const Starfield *stars)
{
    Gpu *gpu = &renderer->gpu;
    renderer_draw_sky(renderer, &scenery.behind->sky, stars);
    renderer_draw_backdrop(renderer, scenery.behind);
    if (scenery.veil > 0) {
        gpu_draw_to_frame(gpu);
        gpu_use(gpu, PROGRAM_FILL);
        gpu_rect(gpu, (Rect){0, 0, gpu->width, gpu->height}, &(Vertex){.color[3] = scenery.veil});
        gpu_flush(gpu);
    }
    if (scenery.before)
        renderer_draw_backdrop(renderer, scenery.before);
}

void renderer_draw_baseline(Renderer *renderer)
{
    enum { CARD_SIDE = 512 };
    Gpu *gpu = &renderer->gpu;
    if (target_fit(&renderer->test_card, GL_RGBA8, CARD_SIDE, CARD_SIDE)) {
        gpu_draw_to(renderer->test_card.framebuffer, CARD_SIDE, CARD_SIDE);
        gpu_use(gpu, PROGRAM_GRAIN);
        gpu_cover(gpu, (Rect){0, 0, CARD_SIDE, CARD_SIDE});
    }
    gpu_draw_to(gpu->frame_buffer, gpu->width, gpu->height);
    gpu_use(gpu, PROGRAM_COPY);
    uniform_texture("picture", 0, renderer->test_card.texture);
    gpu_cover(gpu, (Rect){0, 0, gpu->width, gpu->height});
}

const char *renderer_device(void)
{
    return (const char *)glGetString(GL_RENDERER);
}

void renderer_wait(void)
{
    glFinish();
}

bool renderer_is_baking(const Renderer *renderer)
{
    return surface_cache_is_busy(&renderer->cache) || sky_is_coarse(&renderer->sky) ||
           svg_worker_is_busy(&renderer->svg_worker);
}

void renderer_draw_list(Renderer *renderer, DrawList list)
{
    painter_draw(&renderer->gpu, &renderer->atlas,
                 renderer->finished ? NULL : &renderer->svg_worker, renderer->fonts, list);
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
    if (!file_is_blank(path) && !file_begins_with(path, "\x89PNG"))
        return FAIL(error,
                    "{path} is not a PNG, and is left as it is; give the picture a name of its own",
                    {"path", path});
    Image image = renderer_read(renderer);
    bool written = image_write_png(&image, path, error);
    image_free(&image);
    return written;
}
