#include "scene/globe_view.h"

#include <cglm/cglm.h>

static const float spin_per_second = 0.035f;
static const float steepest_pitch = GLM_PI_2f;
static const float belt_pitch = 0.3f; /* added, or a belt would be only a sliver */
static const float least_zoom = 0.5f, most_zoom = 2.5f;

GlobeView globe_view_new(Rect rect)
{
    return (GlobeView){
        .rect = rect,
        .pitch = 0.3f,
        .zoom = 1,
        .wanted_zoom = 1,
        .light = {-0.78f, 0.34f, 0.525f},
    };
}

void globe_view_advance(GlobeView *view, float seconds)
{
    view->seconds += seconds;
    view->spin = fmodf(view->spin + spin_per_second * seconds, 2 * GLM_PIf);
    view->zoom = glm_lerp(view->wanted_zoom, view->zoom, expf(-12 * seconds));
}

/* Radians, anticlockwise, by which the axis leans on the screen. */
static float lean_of(const Globe *globe)
{
    return glm_rad(globe->axial_tilt);
}

void globe_view_drag(GlobeView *view, const Globe *globe, Point by)
{
    float radius = fmaxf(globe_view_pose(view, globe).radius, 1);
    vec2 moved = {by.x / radius, -by.y / radius};
    glm_vec2_rotate(moved, -lean_of(globe), moved);
    view->spin += moved[0];
    view->pitch = glm_clamp(view->pitch - moved[1], -steepest_pitch, steepest_pitch);
}

void globe_view_zoom(GlobeView *view, float notches)
{
    view->wanted_zoom = glm_clamp(view->wanted_zoom * powf(1.15f, notches), least_zoom, most_zoom);
}

void globe_view_face(GlobeView *view, Direction place)
{
    view->spin = -atan2f(place.x, place.z);
    view->pitch = asinf(glm_clamp(place.y, -1, 1));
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

GlobePose globe_view_pose(const GlobeView *view, const Globe *globe)
{
    Rect rect = view->rect;
    GlobePose pose = {
        .centre = {rect.x + rect.width / 2, rect.y + rect.height / 2},
        .radius = fitting_radius(rect, globe) * view->zoom,
    };
    mat4 turn;
    glm_rotate_make(turn, lean_of(globe), GLM_ZUP);
    glm_rotate_x(turn, view->pitch + (globe->surface.family == GLOBE_RUBBLE ? belt_pitch : 0),
                 turn);
    glm_mat4_pick3(turn, pose.tilt);
    glm_rotate_y(turn, view->spin, turn);
    glm_mat4_pick3(turn, pose.turn);
    return pose;
}

static void turn_to_viewer(GlobePose *pose, Direction place, vec3 seen)
{
    glm_mat3_mulv(pose->turn, (vec3){place.x, place.y, place.z}, seen);
}

bool globe_view_project(const GlobeView *view, const Globe *globe, Direction place, Point *point)
{
    GlobePose pose = globe_view_pose(view, globe);
    vec3 seen;
    turn_to_viewer(&pose, place, seen);
    *point = (Point){pose.centre.x + seen[0] * pose.radius, pose.centre.y - seen[1] * pose.radius};
    return seen[2] > 0;
}

int globe_view_pick(const GlobeView *view, const Globe *globe, Point point)
{
    GlobePose pose = globe_view_pose(view, globe);
    if (globe->scan <= 0 || globe->surface.family == GLOBE_RUBBLE || pose.radius <= 0)
        return -1;
    vec3 under = {(point.x - pose.centre.x) / pose.radius, (pose.centre.y - point.y) / pose.radius};
    if (glm_vec3_norm2(under) > 1)
        return -1;
    under[2] = sqrtf(1 - glm_vec3_norm2(under));

    int nearest = -1;
    float best = -INFINITY;
    for (int i = 0; i < globe->surface.region_count; i++) {
        vec3 seen;
        turn_to_viewer(&pose, globe->surface.regions[i].direction, seen);
        if (glm_vec3_dot(seen, under) > best) {
            best = glm_vec3_dot(seen, under);
            nearest = i;
        }
    }
    return nearest;
}
