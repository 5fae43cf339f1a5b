#include "scene/map_camera.h"

#include <cglm/cglm.h>

/* Of the camera's slant from straight down, 30 degrees. */
static const float slant_sine = 0.5f, slant_cosine = 0.8660254f;

/* Light years to the point. */
static const float nearest_span = 1 / 22.0f, framing_span = 1 / 10.0f, reading_span = 1 / 6.0f;

/* Heights are squeezed to this many light years, so that a star stays over its own territory. */
static const float greatest_height = 2.5f;

static const float picking_reach = 18;

/* From the eye to the middle of the window, in points. The horizon is always out of sight. */
static float focal_length(const MapCamera *camera)
{
    return fmaxf(1.6f * camera->height, 1);
}

static MapSpot project_in(const MapCamera *camera, MapShot shot, MapPlace place)
{
    float height = place.z / (fabsf(place.z) + 2 * greatest_height) * greatest_height;
    vec3 offset = {place.x - shot.x, place.y - shot.y, height};
    glm_vec3_divs(offset, shot.span, offset);
    float focal = focal_length(camera);
    float depth = focal + glm_vec3_dot(offset, (vec3){0, slant_sine, -slant_cosine});
    if (depth < focal / 8)
        return (MapSpot){0};
    float up = glm_vec3_dot(offset, (vec3){0, slant_cosine, slant_sine});
    float nearness = focal / depth;
    return (MapSpot){
        {camera->width / 2 + offset[0] * nearness, camera->height / 2 - up * nearness},
        nearness / shot.span,
    };
}

MapSpot map_camera_project(const MapCamera *camera, MapPlace place)
{
    return project_in(camera, camera->shot, place);
}

static void ground_matrix_in(const MapCamera *camera, MapShot shot, mat3 matrix)
{
    mat3 centred = {{1, 0, 0}, {0, -1, 0}, {-camera->width / 2, camera->height / 2, 1}};
    mat3 slanted = {
        {slant_cosine, 0, 0}, {0, 1, -slant_sine / focal_length(camera)}, {0, 0, slant_cosine}};
    mat3 placed = {{shot.span, 0, 0}, {0, shot.span, 0}, {shot.x, shot.y, 1}};
    glm_mat3_mul(slanted, centred, matrix);
    glm_mat3_mul(placed, matrix, matrix);
}

void map_camera_ground_matrix(const MapCamera *camera, mat3 matrix)
{
    ground_matrix_in(camera, camera->shot, matrix);
}

static MapPlace ground_in(const MapCamera *camera, MapShot shot, Point point)
{
    mat3 matrix;
    ground_matrix_in(camera, shot, matrix);
    /* A drag can carry the pointer out of the window, and over the horizon. */
    vec3 ground = {point.x, fmaxf(point.y, -camera->height), 1};
    glm_mat3_mulv(matrix, ground, ground);
    return (MapPlace){ground[0] / ground[2], ground[1] / ground[2], 0};
}

MapPlace map_camera_ground(const MapCamera *camera, Point point)
{
    return ground_in(camera, camera->shot, point);
}

Rect map_camera_seen(const MapCamera *camera)
{
    MapPlace far_left = map_camera_ground(camera, (Point){0, 0});
    MapPlace far_right = map_camera_ground(camera, (Point){camera->width, 0});
    MapPlace near = map_camera_ground(camera, (Point){0, camera->height});
    return (Rect){far_left.x, near.y, far_right.x - far_left.x, far_left.y - near.y};
}

MapSpot map_camera_badge(const MapCamera *camera, const StarMap *map, const MapBadge *badge)
{
    MapSpot from = map_camera_project(camera, map->systems.items[badge->from].place),
            to = map_camera_project(camera, map->systems.items[badge->to].place);
    return (MapSpot){{glm_lerp(from.point.x, to.point.x, badge->progress),
                      glm_lerp(from.point.y, to.point.y, badge->progress)},
                     fminf(from.zoom, to.zoom)};
}

/* The shot of this span that has a place on the plane under a point. */
static MapShot shot_pinning(const MapCamera *camera, float span, MapPlace place, Point point)
{
    MapPlace offset = ground_in(camera, (MapShot){0, 0, span}, point);
    return (MapShot){place.x - offset.x, place.y - offset.y, span};
}

/* Some of the map always stays within the window. */
static MapShot kept_on_map(const MapCamera *camera, MapShot shot)
{
    float across = 0.4f * camera->width * shot.span, along = 0.4f * camera->height * shot.span;
    shot.x = glm_clamp(shot.x, camera->least.x - across, camera->most.x + across);
    shot.y = glm_clamp(shot.y, camera->least.y - along, camera->most.y + along);
    return shot;
}

static Point middle_of(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

MapCamera map_camera_new(const StarMap *map, float width, float height)
{
    MapCamera camera = {width, height, .wanted.span = framing_span};
    if (map->systems.count > 0)
        camera.least = camera.most = map->systems.items[0].place;
    EACH(system, map->systems) {
        MapPlace place = system->place;
        camera.least = (MapPlace){fminf(camera.least.x, place.x), fminf(camera.least.y, place.y)};
        camera.most = (MapPlace){fmaxf(camera.most.x, place.x), fmaxf(camera.most.y, place.y)};
    }
    map_camera_frame(&camera, map, NULL, 0, (Rect){0, 0, width, height});
    map_camera_settle(&camera);
    return camera;
}

bool map_camera_advance(MapCamera *camera, float seconds)
{
    /* Place and span ease alike, which is what holds the point of a zoom still. */
    MapShot *shot = &camera->shot, wanted = camera->wanted;
    float left = expf(-10 * seconds);
    *shot = (MapShot){glm_lerp(wanted.x, shot->x, left), glm_lerp(wanted.y, shot->y, left),
                      glm_lerp(wanted.span, shot->span, left)};
    float points_to_go = (hypotf(wanted.x - shot->x, wanted.y - shot->y) +
                          fabsf(wanted.span - shot->span) * camera->width) /
                         shot->span;
    if (points_to_go > 0.1f)
        return true;
    map_camera_settle(camera);
    return false;
}

void map_camera_settle(MapCamera *camera)
{
    camera->shot = camera->wanted;
}

void map_camera_drag(MapCamera *camera, Point from, Point to)
{
    MapShot moved = shot_pinning(camera, camera->shot.span, map_camera_ground(camera, from), to);
    camera->shot = camera->wanted = kept_on_map(camera, moved);
}

void map_camera_pan(MapCamera *camera, Point by)
{
    MapShot moved = camera->wanted;
    moved.x += by.x * moved.span;
    moved.y -= by.y * moved.span / slant_cosine;
    camera->wanted = kept_on_map(camera, moved);
}

void map_camera_zoom(MapCamera *camera, Point about, float notches)
{
    float extent = fmaxf(camera->most.x - camera->least.x, camera->most.y - camera->least.y);
    float farthest_span = 1.6f * extent / fmaxf(fminf(camera->width, camera->height), 1);
    float span = glm_clamp(camera->wanted.span * powf(1.25f, -notches), nearest_span,
                           fmaxf(fmaxf(farthest_span, reading_span), camera->wanted.span));
    camera->wanted =
        kept_on_map(camera, shot_pinning(camera, span, map_camera_ground(camera, about), about));
}

void map_camera_glide(MapCamera *camera, MapPlace place, Rect within)
{
    float span = fminf(camera->wanted.span, reading_span);
    camera->wanted = shot_pinning(camera, span, place, middle_of(within));
}

MapCamera map_camera_magnified(const MapCamera *camera, Point from, Point to, float scale)
{
    MapCamera magnified = *camera;
    magnified.shot = magnified.wanted =
        shot_pinning(camera, camera->shot.span / scale, map_camera_ground(camera, from), to);
    return magnified;
}

static Rect outline_in(const MapCamera *camera, MapShot shot, const StarMap *map,
                       const int *indexes, int count)
{
    Point least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    for (int i = 0; i < count; i++) {
        MapPlace place = map->systems.items[indexes ? indexes[i] : i].place;
        Point point = project_in(camera, shot, place).point;
        least = (Point){fminf(least.x, point.x), fminf(least.y, point.y)};
        most = (Point){fmaxf(most.x, point.x), fmaxf(most.y, point.y)};
    }
    return (Rect){least.x, least.y, most.x - least.x, most.y - least.y};
}

void map_camera_frame(MapCamera *camera, const StarMap *map, const int *indexes, int count,
                      Rect within)
{
    if (count == 0) {
        indexes = NULL;
        count = map->systems.count;
    }
    if (count == 0 || within.width < 1 || within.height < 1)
        return;

    /* Perspective bends the outline, so start from afar and correct the fit a few times. */
    const float border = 14; /* light years: room for the outermost territories */
    float extent = hypotf(camera->most.x - camera->least.x, camera->most.y - camera->least.y);
    MapShot shot = {camera->least.x, camera->least.y, 2 * (extent + border) / focal_length(camera)};
    for (int pass = 0; pass < 8; pass++) {
        Rect outline = outline_in(camera, shot, map, indexes, count);
        float span = fmaxf((outline.width * shot.span + border) / within.width,
                           (outline.height * shot.span + border) / within.height);
        shot = shot_pinning(camera, fmaxf(span, framing_span),
                            ground_in(camera, shot, middle_of(outline)), middle_of(within));
    }
    camera->wanted = shot;
}

float map_star_radius(const MapSystem *system, MapSpot spot)
{
    float magnitude = glm_clamp(log10f(fmaxf(system->luminosity, 1e-6f)), -3, 4);
    return (2.7f + 0.33f * magnitude) * glm_clamp(powf(spot.zoom / 7, 0.6f), 0.25f, 1.8f);
}

int map_camera_pick(const MapCamera *camera, const StarMap *map, Point point)
{
    int nearest = -1;
    float best = picking_reach;
    for (int i = 0; i < map->systems.count; i++) {
        MapSpot spot = map_camera_project(camera, map->systems.items[i].place);
        float distance =
            glm_vec2_distance((vec2){spot.point.x, spot.point.y}, (vec2){point.x, point.y});
        if (spot.zoom > 0 && distance < best) {
            best = distance;
            nearest = i;
        }
    }
    return nearest;
}
