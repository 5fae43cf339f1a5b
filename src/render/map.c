#include "render/map.h"

#include "base/memory.h"
#include "scene/color.h"
#include "scene/constellations.h"

#include <cglm/cglm.h>

enum { PATCH_CELLS = 8 };

/* As in mark.frag. */
typedef enum Mark { MARK_CAPITAL, MARK_COURT, MARK_HOVERED } Mark;

/* Points to the light year. From further off, lanes would only be a mesh that hides the stars. */
static const float lanes_appear = 2.0f, lanes_are_clear = 5.0f;

/* Below this radius in pixels, a star's glow is too small to see, and it is drawn as a dot. */
static const float smallest_glowing = 1.85f;

void map_picture_destroy(MapPicture *picture)
{
    glDeleteTextures(1, &picture->texture);
    ARRAY_FREE(&picture->held.patches);
    drift_picture_destroy(&picture->drift);
    *picture = (MapPicture){0};
}

static void update_picture(MapPicture *picture, const StarMap *map)
{
    uint64_t key = territories_key(map);
    if (key == picture->key)
        return;
    glDeleteTextures(1, &picture->texture);
    picture->texture = 0;
    picture->key = key;
    Territories grid = territories_build(map);
    if (!grid.cells)
        return;
    picture->texture = plane_texture_new(
        &picture->held,
        (PlaneCells){(const uint8_t *)grid.cells, grid.width, grid.height, UINT8_MAX * 2 / 5,
                     PATCH_CELLS},
        (Rect){grid.x, grid.y, grid.width * grid.cell_size, grid.height * grid.cell_size});
    territories_free(&grid);
}

static void draw_territories(Gpu *gpu, const MapPicture *picture, const MapCamera *camera)
{
    gpu_use(gpu, PROGRAM_TERRITORY);
    plane_queue(gpu, &picture->held, camera);
    float span = camera->shot.span, far_off = glm_smoothstep(0.25f, 1.2f, span);
    float width = 1.5f * span / TERRITORY_DEPTH_SCALE;
    uniform_vec2("border", width / hypotf(width, 1),
                 fmaxf(TERRITORY_DEPTH_SCALE * gpu->scale / span, 2));
    uniform_vec2("strengths", 0.92f - 0.6f * far_off, 0.11f + 0.2f * far_off);
    uniform_texture("territories", 0, picture->texture);
    gpu_flush(gpu);
}

static bool is_in_view(const MapCamera *camera, MapSpot a, MapSpot b, float margin)
{
    return a.zoom > 0 && b.zoom > 0 && MAX(a.point.x, b.point.x) > -margin &&
           MAX(a.point.y, b.point.y) > -margin &&
           MIN(a.point.x, b.point.x) < camera->width + margin &&
           MIN(a.point.y, b.point.y) < camera->height + margin;
}

static Color lane_color(const StarMap *map, MapLane lane, MapMarks marks)
{
    const MapSystem *from = &map->systems.items[lane.from], *to = &map->systems.items[lane.to];
    if (lane.from == marks.court || lane.to == marks.court)
        return 0xE8EEFFB0;
    if (from->territory && from->territory == to->territory)
        return (color_mix(from->territory, 0xFFFFFFFF, 0.3f) & 0xFFFFFF00) | 0x68;
    return from->surveyed && to->surveyed ? 0x9FB4DC58 : 0x8FA4CC34;
}

/* `half_width` is in points. */
static void queue_line(Gpu *gpu, MapSpot from, MapSpot to, float half_width, Color color)
{
    Point a = gpu_pixel(gpu, from.point), b = gpu_pixel(gpu, to.point);
    Vertex vertex = {.shape = {a.x, a.y, b.x, b.y}, .style = {half_width * gpu->scale}};
    color_unpack(color, vertex.color);
    gpu_stroke(gpu, a, b, half_width * gpu->scale + 0.5f, &vertex);
}

static void flush_lines(Gpu *gpu, const MapCamera *camera, float strength)
{
    gpu_use(gpu, PROGRAM_LANE);
    uniform_float("strength", strength);
    uniform_float("clearance", 1.3f / camera->shot.span * gpu->scale);
    gpu_flush(gpu);
}

/* Each line is a thread of gold in a faint band, as on an engraved chart. */
static void draw_figures(Gpu *gpu, const StarMap *map, const MapCamera *camera,
                         const MapSpot *spots, MapMarks marks)
{
    const uint32_t gold = 0xE6CF9A;
    float usual =
        map->drift || map->routes.count ? 0 : constellations_strength(1 / camera->shot.span);
    EACH(lane, map->lanes) {
        MapSpot from = spots[lane->from], to = spots[lane->to];
        float strength =
            map->systems.items[lane->from].constellation == marks.constellation ? 3 : usual;
        if (!lane->in_figure || strength <= 0 || !is_in_view(camera, from, to, 3))
            continue;
        queue_line(gpu, from, to, 2.2f, color_from_rgb(gold, 0.06f * strength));
        queue_line(gpu, from, to, 0.55f, color_from_rgb(gold, 0.26f * strength));
    }
    flush_lines(gpu, camera, 1);
}

static void draw_lanes(Gpu *gpu, const StarMap *map, const MapCamera *camera, const MapSpot *spots,
                       MapMarks marks)
{
    float strength = glm_smoothstep(lanes_appear, lanes_are_clear, 1 / camera->shot.span);
    if (strength <= 0)
        return;
    EACH(lane, map->lanes) {
        MapSpot from = spots[lane->from], to = spots[lane->to];
        if (!is_in_view(camera, from, to, 1))
            continue;
        /* The faint ones, between strange stars, are the first to go. */
        Color color = lane_color(map, *lane, marks);
        float alpha = (color & 0xFF) / 255.0f - 0.5f * (1 - strength);
        if (alpha > 0)
            queue_line(gpu, from, to, 0.55f, color_from_rgb(color >> 8, alpha));
    }
    flush_lines(gpu, camera, strength);
}

/* Each keeps to its own right, so that traffic both ways between two systems can be told apart. */
static void queue_route(Gpu *gpu, Point a, Point b, const MapRoute *route)
{
    float half_width = glm_lerp(0.6f, 2.2f, glm_clamp_zo(route->weight)) * gpu->scale;
    vec2 aside = {a.y - b.y, b.x - a.x};
    glm_vec2_scale_as(aside, half_width + 0.5f * gpu->scale, aside);
    a = (Point){a.x + aside[0], a.y + aside[1]};
    b = (Point){b.x + aside[0], b.y + aside[1]};
    Vertex vertex = {.shape = {a.x, a.y, b.x, b.y}, .style = {half_width}};
    color_unpack(route->color, vertex.color);
    gpu_stroke(gpu, a, b, half_width + 0.5f, &vertex);
}

static void draw_routes(Gpu *gpu, const StarMap *map, const MapCamera *camera, const MapSpot *spots)
{
    const float dash_period = 16, dashes_per_second = 1.25f;
    EACH(route, map->routes) {
        MapSpot from = spots[route->from], to = spots[route->to];
        if (is_in_view(camera, from, to, 5))
            queue_route(gpu, gpu_pixel(gpu, from.point), gpu_pixel(gpu, to.point), route);
    }
    gpu_use(gpu, PROGRAM_ROUTE);
    uniform_float("period", dash_period * gpu->scale);
    uniform_float("flow", (float)fmod(gpu->seconds * dashes_per_second, 1));
    gpu_flush(gpu);
}

/* Draws either the stars that glow or those that are dots. */
static void draw_stars(Gpu *gpu, const StarMap *map, const MapCamera *camera, const MapSpot *spots,
                       bool dots)
{
    for (int i = 0; i < map->systems.count; i++) {
        const MapSystem *system = &map->systems.items[i];
        if (!is_in_view(camera, spots[i], spots[i], 60))
            continue;
        float radius = map_star_radius(system, spots[i]) * gpu->scale;
        if (dots != (radius < smallest_glowing))
            continue;
        Point at = gpu_pixel(gpu, spots[i].point);
        float glow = glm_smoothstep(smallest_glowing, 1.35f * smallest_glowing, radius);
        float reach = radius * glm_lerp(1.4f, system->surveyed ? 7 : 5, glow) + 1;
        Vertex vertex = {at, .shape = {at.x, at.y, radius, reach},
                         .style = {system->surveyed, glow}};
        color_unpack(system->star, vertex.color);
        if (dots)
            ARRAY_PUSH(&gpu->vertices, vertex);
        else
            gpu_square(gpu, at, reach, &vertex);
    }
    gpu_use(gpu, PROGRAM_STAR);
    if (dots)
        gpu_flush_dots(gpu);
    else
        gpu_flush(gpu);
}

static void queue_mark(Gpu *gpu, const MapSystem *system, MapSpot spot, Mark mark)
{
    static const Color colors[] = {
        [MARK_CAPITAL] = 0xF0CD82FF, [MARK_COURT] = 0xFFFFFFFF, [MARK_HOVERED] = 0x8FC1F5D0};
    if (spot.zoom <= 0)
        return;
    float radius = map_star_radius(system, spot) + (mark == MARK_CAPITAL ? 5 : 9);
    Point at = gpu_pixel(gpu, spot.point);
    Vertex vertex = {.shape = {at.x, at.y, radius, gpu->scale}, .style = {mark}};
    color_unpack(colors[mark], vertex.color);
    gpu_square(gpu, at, (radius + 8) * gpu->scale, &vertex);
}

static void draw_marks(Gpu *gpu, const StarMap *map, const MapSpot *spots, MapMarks marks)
{
    for (int i = 0; i < map->systems.count; i++) {
        const MapSystem *system = &map->systems.items[i];
        if (system->capital)
            queue_mark(gpu, system, spots[i], MARK_CAPITAL);
        if (i == marks.court || i == marks.hovered)
            queue_mark(gpu, system, spots[i], i == marks.court ? MARK_COURT : MARK_HOVERED);
    }
    gpu_use(gpu, PROGRAM_MARK);
    gpu_flush(gpu);
}

/* Badges beside a star take their slots round it, from the upper right. */
static void queue_badge(Gpu *gpu, const StarMap *map, const MapCamera *camera, const MapSpot *spots,
                        const MapBadge *badge)
{
    const float first_slot = -0.6f, between_slots = -0.95f, reach = 10;
    MapSpot spot = map_camera_badge(camera, map, badge);
    if (!is_in_view(camera, spot, spot, 3 * reach))
        return;
    float size = glm_lerp(0.55f, 1, glm_smoothstep(1, lanes_are_clear, spot.zoom));
    float radius = map_star_radius(&map->systems.items[badge->from], spot) / size + 11;
    bool is_ring = badge_is_ring(badge->kind);
    vec2 heading = {0, -1};
    if (badge->from == badge->to && !is_ring) {
        float angle = first_slot + between_slots * badge->slot;
        spot.point.x += size * radius * cosf(angle);
        spot.point.y += size * radius * sinf(angle);
    } else if (badge->kind == BADGE_FORCE) {
        Point from = spots[badge->from].point, to = spots[badge->to].point;
        glm_vec2_normalize_to((vec2){to.x - from.x, to.y - from.y}, heading);
        int file = badge->slot % 2 ? (badge->slot + 1) / 2 : -badge->slot / 2;
        spot.point.x -= size * reach * file * heading[1];
        spot.point.y += size * reach * file * heading[0];
    }
    /* An alarm is never smaller. Other rings are many, and shrink the most. */
    float scale = gpu->scale * (badge_is_alarm(badge->kind) ? 1 : is_ring ? size * size : size);
    Point at = gpu_pixel(gpu, spot.point);
    Vertex vertex = {.shape = {at.x, at.y, radius + reach, scale},
                     .style = {badge->kind, heading[0], heading[1]}};
    color_unpack(badge->color, vertex.color);
    gpu_square(gpu, at, (is_ring ? radius + 2 * reach : reach) * scale, &vertex);
}

static void draw_badges(Gpu *gpu, const StarMap *map, const MapCamera *camera, const MapSpot *spots)
{
    EACH(badge, map->badges)
        queue_badge(gpu, map, camera, spots, badge);
    gpu_use(gpu, PROGRAM_BADGE);
    gpu_flush(gpu);
}

void map_draw(Gpu *gpu, MapPicture *picture, const StarMap *map, const MapCamera *camera,
              MapMarks marks)
{
    MapSpot *spots = NEW(MapSpot, map->systems.count);
    for (int i = 0; i < map->systems.count; i++)
        spots[i] = map_camera_project(camera, map->systems.items[i].place);

    update_picture(picture, map);
    gpu_draw_to_frame(gpu);
    if (picture->texture)
        draw_territories(gpu, picture, camera);
    if (map->drift)
        drift_draw(gpu, &picture->drift, map->drift, camera);
    draw_lanes(gpu, map, camera, spots, marks);
    draw_figures(gpu, map, camera, spots, marks);
    draw_routes(gpu, map, camera, spots);
    draw_stars(gpu, map, camera, spots, true);
    draw_stars(gpu, map, camera, spots, false);
    draw_marks(gpu, map, spots, marks);
    draw_badges(gpu, map, camera, spots);
    free(spots);
}
