#include "scene/globe_camera.h"

#include "scene/eye.h"

#include <cglm/struct.h>

static const float spin_per_second = 0.035f;
static const float steepest_pitch = GLM_PI_2f;
static const float belt_pitch = 0.3f; /* added, or a belt would be only a sliver */
static const float least_zoom = 0.5f, most_zoom = 2.5f;

GlobeCamera globe_camera_new(Rect rect)
{
    return (GlobeCamera){
        .rect = rect,
        .pitch = 0.3f,
        .zoom = 1,
        .wanted_zoom = 1,
        .light = {-0.78f, 0.34f, 0.525f},
    };
}

GlobeCamera globe_camera_of(const Globe *globe, Rect rect)
{
    GlobeCamera camera = globe_camera_new(rect);
    if (globe->scanned && globe->surface.locked == FLAG_YES) {
        camera.still = true;
        camera.spin = -0.75f;
    }
    return camera;
}

void globe_camera_advance(GlobeCamera *camera, float seconds)
{
    camera->seconds += seconds;
    if (!camera->still)
        camera->spin = fmodf(camera->spin + spin_per_second * seconds, 2 * GLM_PIf);
    camera->zoom = glm_lerp(camera->wanted_zoom, camera->zoom, expf(-12 * seconds));
}

/* Radians, anticlockwise, by which the axis leans on the screen. */
static float lean_of(const Globe *globe)
{
    return glm_rad(globe->axial_tilt);
}

void globe_camera_drag(GlobeCamera *camera, const Globe *globe, Point by)
{
    float radius = fmaxf(globe_camera_pose(camera, globe).radius, 1);
    vec2 moved = {by.x / radius, -by.y / radius};
    glm_vec2_rotate(moved, -lean_of(globe), moved);
    camera->spin += moved[0];
    camera->pitch = glm_clamp(camera->pitch - moved[1], -steepest_pitch, steepest_pitch);
}

void globe_camera_zoom(GlobeCamera *camera, float notches)
{
    camera->wanted_zoom =
        glm_clamp(camera->wanted_zoom * powf(1.15f, notches), least_zoom, most_zoom);
}

void globe_camera_face(GlobeCamera *camera, Direction place)
{
    camera->spin = -atan2f(place.x, place.z);
    camera->pitch = asinf(glm_clamp(place.y, -1, 1));
}

static float fitting_radius(Rect rect, const Globe *globe)
{
    const float air = 1.06f, rings = 2.25f;
    if (!globe->rings && globe->surface.family != GLOBE_RUBBLE)
        return fminf(rect.width, rect.height) / 2 / air;
    /* The outline of rings at the usual pitch, leaning with the axis. */
    float narrow = globe->surface.family == GLOBE_RUBBLE ? 0.6f : 0.35f;
    float across = cosf(lean_of(globe)), up = sinf(lean_of(globe));
    return fminf(rect.width / 2 / fmaxf(rings * hypotf(across, narrow * up), air),
                 rect.height / 2 / fmaxf(rings * hypotf(up, narrow * across), air));
}

GlobePose globe_camera_pose(const GlobeCamera *camera, const Globe *globe)
{
    Rect rect = camera->rect;
    float pitch = camera->pitch + (globe->surface.family == GLOBE_RUBBLE ? belt_pitch : 0);
    GlobePose pose = {
        .centre = {rect.x + rect.width / 2, rect.y + rect.height / 2},
        .radius = fitting_radius(rect, globe) * camera->zoom,
        .tilt = glms_mat3_mul(turn_about(GLMS_ZUP, lean_of(globe)), turn_about(GLMS_XUP, pitch)),
        .light = {{camera->light.x, camera->light.y, camera->light.z}},
        .seconds = camera->seconds,
    };
    pose.turn = glms_mat3_mul(pose.tilt, turn_about(GLMS_YUP, camera->spin));
    if (globe->scanned && globe->surface.locked == FLAG_YES)
        pose.light = pose.turn.col[2];
    return pose;
}

vec3s globe_moon_place(const GlobeMoon *moon, const GlobePose *pose)
{
    /* By Kepler's third law, from one that skims the surface in this many seconds. */
    const double shortest_month = 70;
    double months = pose->seconds / (shortest_month * pow(moon->orbit, 1.5));
    float angle = moon->phase + (float)(2 * GLM_PI * fmod(months, 1));
    vec3s place = {{moon->orbit * sinf(angle), 0, moon->orbit * cosf(angle)}};
    return glms_mat3_mulv(glms_mat3_mul(pose->tilt, turn_about(GLMS_ZUP, moon->inclination)),
                          place);
}

static vec3s turned_to_viewer(const GlobePose *pose, Direction place)
{
    return glms_mat3_mulv(pose->turn, (vec3s){{place.x, place.y, place.z}});
}

bool globe_camera_project(const GlobeCamera *camera, const Globe *globe, Direction place,
                          Point *point)
{
    GlobePose pose = globe_camera_pose(camera, globe);
    vec3s seen = turned_to_viewer(&pose, place);
    *point = (Point){pose.centre.x + seen.x * pose.radius, pose.centre.y - seen.y * pose.radius};
    return seen.z > 0;
}

int globe_camera_pick(const GlobeCamera *camera, const Globe *globe, Point point)
{
    GlobePose pose = globe_camera_pose(camera, globe);
    if (!globe->scanned || globe->surface.family == GLOBE_RUBBLE || pose.radius <= 0)
        return -1;
    vec3 under = {(point.x - pose.centre.x) / pose.radius, (pose.centre.y - point.y) / pose.radius};
    if (glm_vec3_norm2(under) > 1)
        return -1;
    under[2] = sqrtf(1 - glm_vec3_norm2(under));

    int nearest = -1;
    float best = -INFINITY;
    for (int i = 0; i < globe->surface.region_count; i++) {
        vec3s seen = turned_to_viewer(&pose, globe->surface.regions[i].direction);
        if (glm_vec3_dot(seen.raw, under) > best) {
            best = glm_vec3_dot(seen.raw, under);
            nearest = i;
        }
    }
    return nearest;
}
