#include "scene/orrery_camera.h"

#include <cglm/struct.h>

static const float usual_pitch = 0.44f, steepest_pitch = 1.5f;
static const float spans_away = 2.5f; /* from the eye to its focus; less is a wider lens */
static const float picking_reach = 14;

static float whole_span(const Orrery *orrery)
{
    return 0.74f * orrery->reach;
}

static float nearest_span(const OrreryBody *body)
{
    return body->radius * (body->is_sun ? 1.6f : 1.1f);
}

/* With what is about it. A dead star is not brought so near that it would look large. */
static float comfortable_span(const OrreryBody *body)
{
    const SunFeatures *about = &body->sun.features;
    if (!body->is_sun)
        return body->radius * (body->globe.rings ? 2.1f : 1.6f);
    bool is_ringed = body->sun.is_hole || about->disc > 0 || about->halo > 0;
    return fmaxf(body->radius * (about->nebula > 0 ? 4.6f
                                 : is_ringed       ? 3.4f
                                                   : 1.9f),
                 is_ringed ? 0 : 0.15f);
}

/* From the focus to the eye. */
static vec3s outward(const Orrery *orrery, OrreryShot shot)
{
    vec3s own = {
        {cosf(shot.pitch) * cosf(shot.yaw), cosf(shot.pitch) * sinf(shot.yaw), sinf(shot.pitch)}};
    return glms_mat3_mulv(orrery->plane, own);
}

OrreryCamera orrery_camera_new(const Orrery *orrery, vec3s heading, double epoch)
{
    enum { TRIES = 48 };
    OrreryShot best = {0};
    float best_merit = -INFINITY;
    for (int i = 0; i < TRIES; i++) {
        OrreryShot shot = {2 * GLM_PIf * i / TRIES, usual_pitch, whole_span(orrery)};
        vec3s back = outward(orrery, shot);
        float merit = -glms_vec3_dot(back, glms_vec3_normalize(heading)) - 3 * fabsf(back.z);
        if (merit > best_merit) {
            best_merit = merit;
            best = shot;
        }
    }
    return (OrreryCamera){best, best, .epoch = epoch};
}

static float eased(float value, float wanted, float left)
{
    /* It must arrive, or the sky behind would be painted anew for ever. */
    return fabsf(value - wanted) < 5e-4f ? wanted : glm_lerp(wanted, value, left);
}

bool orrery_camera_advance(OrreryCamera *camera, float seconds)
{
    OrreryShot shot = camera->shot, wanted = camera->wanted;
    float left = expf(-5 * seconds);
    camera->shot =
        (OrreryShot){eased(shot.yaw, wanted.yaw, left), eased(shot.pitch, wanted.pitch, left),
                     eased(shot.span, wanted.span, left)};
    camera->slack = glms_vec3_scale(camera->slack, left);
    camera->seconds += seconds;
    return camera->shot.yaw != wanted.yaw || camera->shot.pitch != wanted.pitch ||
           camera->shot.span != wanted.span || glms_vec3_norm(camera->slack) > 1e-3f * wanted.span;
}

void orrery_camera_settle(OrreryCamera *camera)
{
    camera->shot = camera->wanted;
    camera->slack = GLMS_VEC3_ZERO;
}

void orrery_camera_turn(OrreryCamera *camera, Point by)
{
    const float radians_a_point = 0.005f;
    OrreryShot *shot = &camera->shot;
    camera->wanted.yaw = shot->yaw -= by.x * radians_a_point;
    camera->wanted.pitch = shot->pitch =
        glm_clamp(shot->pitch + by.y * radians_a_point, -steepest_pitch, steepest_pitch);
}

void orrery_camera_zoom(OrreryCamera *camera, const Orrery *orrery, float notches)
{
    camera->wanted.span =
        glm_clamp(camera->wanted.span * powf(1.25f, -notches),
                  nearest_span(&orrery->bodies[camera->focus]), 3 * whole_span(orrery));
}

static double day_of(const OrreryCamera *camera, const Orrery *orrery)
{
    return camera->epoch + camera->seconds * orrery->days_per_second;
}

static vec3s looked_at(const OrreryCamera *camera, const Orrery *orrery)
{
    return glms_vec3_add(orrery_place(orrery, camera->focus, day_of(camera, orrery)),
                         camera->slack);
}

static vec3s refocus(OrreryCamera *camera, const Orrery *orrery, int body)
{
    vec3s place = orrery_place(orrery, body, day_of(camera, orrery));
    camera->slack = glms_vec3_sub(looked_at(camera, orrery), place);
    camera->focus = body;
    return place;
}

void orrery_camera_approach(OrreryCamera *camera, const Orrery *orrery, int body)
{
    const OrreryBody *chosen = &orrery->bodies[body];
    vec3s own = glms_mat3_mulv(glms_mat3_transpose(orrery->plane), refocus(camera, orrery, body));
    camera->wanted.span = comfortable_span(chosen);
    if (chosen->is_sun)
        return;
    /* The star is then to the left, and a little behind the viewer. */
    float yaw = atan2f(own.y, own.x) - 1.95f;
    camera->wanted.yaw = camera->shot.yaw + remainderf(yaw - camera->shot.yaw, 2 * GLM_PIf);
    camera->wanted.pitch = 0.3f;
}

void orrery_camera_withdraw(OrreryCamera *camera, const Orrery *orrery)
{
    refocus(camera, orrery, 0);
    camera->wanted.span = whole_span(orrery);
    camera->wanted.pitch = usual_pitch;
}

bool orrery_camera_has_moved_in(const OrreryCamera *camera, const Orrery *orrery)
{
    return camera->focus || camera->wanted.span < whole_span(orrery);
}

OrreryMoment orrery_camera_moment(const OrreryCamera *camera, const Orrery *orrery, Rect rect)
{
    /* A system seen at a slant is about half as wide again as it is high. */
    float half_side = fmaxf(fminf(rect.width / 1.45f, rect.height) / 2, 1);
    vec3s back = outward(orrery, camera->shot);
    vec3s away = glms_vec3_scale(back, spans_away * camera->shot.span);
    Eye eye = {glms_vec3_add(looked_at(camera, orrery), away),
               turn_looking(glms_vec3_negate(back), orrery->plane.col[2]),
               {rect.x + rect.width / 2, rect.y + rect.height * 0.47f},
               spans_away * half_side};
    return (OrreryMoment){eye, day_of(camera, orrery), camera->seconds};
}

Disc orrery_disc(const Orrery *orrery, const OrreryMoment *moment, int body)
{
    Sighting seen = eye_sight(&moment->eye, orrery_place(orrery, body, moment->day));
    float radius = orrery->bodies[body].radius * seen.scale;
    return (Disc){seen.point, radius < 0.6f * moment->eye.focal ? radius : 0};
}

/* Takes a body's axes, of which y is its pole, before the viewer. */
static mat3s upright_in(const Orrery *orrery, const Eye *eye)
{
    return glms_mat3_mul(glms_mat3_mul(eye->turn, orrery->plane), turn_about(GLMS_XUP, GLM_PI_2f));
}

GlobePose orrery_globe_pose(const Orrery *orrery, const OrreryMoment *moment, int body)
{
    const double spin_per_second = 0.07;
    const Globe *globe = &orrery->bodies[body].globe;
    Disc disc = orrery_disc(orrery, moment, body);
    vec3s place = glms_mat3_mulv(moment->eye.turn, orrery_place(orrery, body, moment->day));
    vec3s sunward = glms_vec3_normalize(glms_vec3_negate(place));
    /* The light leans towards the viewer, or the nearest planets would show only their night. */
    GlobePose pose = {disc.centre, disc.radius, upright_in(orrery, &moment->eye),
                      .light = glms_vec3_normalize(glms_vec3_muladds(GLMS_ZUP, 0.55f, sunward)),
                      .seconds = moment->seconds};
    if (globe->scanned && globe->surface.locked == FLAG_YES) {
        pose.turn = glms_mat3_transpose(turn_looking(place, pose.tilt.col[1]));
        return pose;
    }
    pose.tilt = glms_mat3_mul(pose.tilt, turn_about(GLMS_YUP, body));
    pose.tilt = glms_mat3_mul(pose.tilt, turn_about(GLMS_ZUP, glm_rad(globe->axial_tilt)));
    float spin = (float)fmod(moment->seconds * spin_per_second, 2 * GLM_PI);
    pose.turn = glms_mat3_mul(pose.tilt, turn_about(GLMS_YUP, spin));
    return pose;
}

SunPose orrery_sun_pose(const Orrery *orrery, const OrreryMoment *moment, int body)
{
    Disc disc = orrery_disc(orrery, moment, body);
    return (SunPose){disc.centre, disc.radius, upright_in(orrery, &moment->eye)};
}

int orrery_pick(const Orrery *orrery, const OrreryMoment *moment, Point point)
{
    int nearest = -1;
    float best_gap = picking_reach, best_scale = 0;
    for (int body = 0; body < orrery->count; body++) {
        Disc disc = orrery_disc(orrery, moment, body);
        float gap =
            fmaxf(hypotf(point.x - disc.centre.x, point.y - disc.centre.y) - disc.radius, 0);
        float scale = disc.radius / orrery->bodies[body].radius;
        if (disc.radius > 0 && (gap < best_gap || (gap == best_gap && scale > best_scale))) {
            best_gap = gap;
            best_scale = scale;
            nearest = body;
        }
    }
    return nearest;
}
