#include "render/plane.h"

#include <cglm/cglm.h>

/* With a rim of cells, which filtering reads too. */
static bool does_any_show(PlaneCells cells, int left, int low)
{
    for (int y = MAX(low - 1, 0); y <= MIN(low + cells.patch_side, cells.height - 1); y++)
        for (int x = MAX(left - 1, 0); x <= MIN(left + cells.patch_side, cells.width - 1); x++)
            if (cells.rgba[4 * (y * cells.width + x) + 3] > cells.least_alpha)
                return true;
    return false;
}

GLuint plane_texture_new(PlaneCover *cover, PlaneCells cells, Rect extent)
{
    float size = extent.width / cells.width;
    cover->extent = extent;
    cover->patches.count = 0;
    for (int y = 0; y < cells.height; y += cells.patch_side) {
        for (int x = 0; x < cells.width; x += cells.patch_side) {
            int from = x;
            while (x < cells.width && does_any_show(cells, x, y))
                x += cells.patch_side;
            if (x > from)
                ARRAY_PUSH(&cover->patches, (Rect){extent.x + from * size, extent.y + y * size,
                                                   (x - from) * size, cells.patch_side * size});
        }
    }
    GLuint texture = texture_new(GL_RGBA8, cells.width, cells.height, GL_LINEAR);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, cells.width, cells.height, GL_RGBA, GL_UNSIGNED_BYTE,
                    cells.rgba);
    return texture;
}

/* Only the part of it that is in view, which is also all in front of the camera. */
static void queue_patch(Gpu *gpu, const MapCamera *camera, Rect patch, Rect seen)
{
    float left = fmaxf(patch.x, seen.x), right = fminf(patch.x + patch.width, seen.x + seen.width);
    float low = fmaxf(patch.y, seen.y), high = fminf(patch.y + patch.height, seen.y + seen.height);
    if (left >= right || low >= high)
        return;
    const MapPlace places[] = {{left, low}, {right, low}, {right, high}, {left, high}};
    Point corners[4];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        corners[i] = gpu_pixel(gpu, map_camera_project(camera, places[i]).point);
        corners[i].y = roundf(corners[i].y);
    }
    gpu_quad(gpu, corners, &(Vertex){0});
}

void plane_queue(Gpu *gpu, const PlaneCover *cover, const MapCamera *camera)
{
    const float thinnest_patch = 7; /* points; any thinner, and they cost more than they save */
    Rect extent = cover->extent, seen = map_camera_seen(camera);
    if (cover->patches.count &&
        cover->patches.items[0].height <= thinnest_patch * camera->shot.span) {
        queue_patch(gpu, camera, extent, seen);
    } else {
        EACH(patch, cover->patches)
            queue_patch(gpu, camera, *patch, seen);
    }

    mat3 to_texture;
    map_camera_ground_matrix(camera, to_texture);
    glm_scale2d_uni(to_texture, 1 / gpu->scale);
    glm_mat3_mul((mat3){{1 / extent.width, 0, 0},
                        {0, 1 / extent.height, 0},
                        {-extent.x / extent.width, -extent.y / extent.height, 1}},
                 to_texture, to_texture);
    uniform_mat3("to_texture", to_texture[0]);
}
