#include "scene/orrery.h"

#include "scene/appearance.h"
#include "scene/eye.h"

#include <cglm/struct.h>

static const double shortest_year = 150; /* seconds */

static float sun_size(double radius)
{
    return glm_clamp(0.105f * powf(radius, radius < 1 ? 0.2f : 0.12f), 0.034f, 0.21f);
}

static float planet_size(const Orb *orb)
{
    return glm_clamp(0.042f * powf(orb->radius, 0.22f), 0.028f, 0.075f) * (orb->moon ? 0.5f : 1);
}

static mat3s plane_of(const KeplerOrbit *orbit)
{
    return glms_mat3_mul(turn_about(GLMS_ZUP, glm_rad(orbit->node)),
                         turn_about(GLMS_XUP, glm_rad(orbit->inclination)));
}

static KeplerOrbit circle_in(KeplerOrbit plane, double distance, double period, Dice *dice)
{
    return (KeplerOrbit){distance, 0, plane.inclination, plane.node, 0, 360 * dice_unit(dice),
                         period};
}

/* Half by rank and half by the logarithm of distance: a gap still shows, and nothing is crowded. */
static void add_planets(Orrery *orrery, const Planetary *system, const Globe *globes, float inner,
                        Dice *dice)
{
    int orbits = 0;
    double nearest = INFINITY, farthest = 0;
    for (const Orb *orb = system->orbs; orb < system->orbs + system->count; orb++) {
        orbits += !orb->moon;
        nearest = fmin(nearest, log1p(1e3 * orb->orbit.distance));
        farthest = fmax(farthest, log1p(1e3 * orb->orbit.distance));
    }
    float width = 0.15f * MAX(orbits - 1, 0);
    for (int i = 0, rank = 0; i < system->count; i++) {
        const Orb *orb = &system->orbs[i];
        OrreryBody *body = &orrery->bodies[orrery->count];
        *body = (OrreryBody){.globe = globes[i], .radius = planet_size(orb), .orbit = orb->orbit};
        if (orb->moon && i > 0) {
            body->parent = orrery->count - 1;
            double distance = body[-1].radius * (body[-1].globe.rings ? 2.7 : 2.1);
            body->orbit = circle_in(orb->orbit, distance, orrery->days_per_second * 60, dice);
        } else {
            double by_distance =
                (log1p(1e3 * orb->orbit.distance) - nearest) / fmax(farthest - nearest, 1e-9);
            double by_rank = (double)rank++ / MAX(orbits - 1, 1);
            body->orbit.distance = inner + width * (by_distance + by_rank) / 2;
            body->orbit.period = fmax(body->orbit.period, orrery->days_per_second * shortest_year);
            orrery->reach =
                fmaxf(orrery->reach,
                      body->orbit.distance * (1 + 0.7 * orb->orbit.eccentricity) + body->radius);
        }
        orrery->count++;
    }
}

void orrery_build(Orrery *orrery, Cosmos cosmos, const Planetary *system, const Globe *globes)
{
    const Star *star = &system->star;
    Dice dice = location_dice(cosmos, system->location, "orrery", 0);
    KeplerOrbit plane = {.inclination = 180 * dice_unit(&dice), .period = 365};
    if (system->count)
        plane = system->orbs[0].orbit;

    OrreryBody *primary = &orrery->bodies[0];
    *primary = (OrreryBody){true, sun_of(cosmos, system->location, star),
                            .radius = sun_size(star->radius)};
    orrery->count = 1;
    orrery->plane = plane_of(&plane);
    orrery->days_per_second = fmax(plane.period, 1e-3) / shortest_year;

    /* The first companion is close, with the planets round both. The second is beyond them all. */
    float clear = primary->radius * (primary->sun.features.disc > 0 ? 5 : 1.3f);
    float inner = clear + (star->companions ? 0.36f : 0.19f);
    orrery->reach = fmaxf(inner, 0.55f);
    add_planets(orrery, system, globes, inner, &dice);
    for (int i = 0; i < star->companions; i++) {
        const Star *companion = &system->companions[i];
        OrreryBody *body = &orrery->bodies[orrery->count++];
        *body = (OrreryBody){true, sun_of_companion(cosmos, system->location, companion, i),
                             .radius = 0.5f * sun_size(companion->radius),
                             .spectrum = companion->spectrum};
        body->orbit = circle_in(plane, i ? orrery->reach + 0.16f : clear + 0.12f,
                                orrery->days_per_second * shortest_year * (i ? 60 : 0.5), &dice);
        orrery->reach = fmaxf(orrery->reach, body->orbit.distance);
    }
}

void orrery_build_in_full(Orrery *orrery, Cosmos cosmos, const Planetary *system)
{
    Globe globes[ORRERY_PLANETS];
    for (int i = 0; i < system->count; i++)
        globes[i] = likeness_in_full(cosmos, system->location, &system->star, &system->orbs[i]);
    orrery_build(orrery, cosmos, system, globes);
}

vec3s orrery_place(const Orrery *orrery, int body, double day)
{
    vec3s place = GLMS_VEC3_ZERO;
    for (; body > 0; body = orrery->bodies[body].parent) {
        OrbitPoint point = orbit_position(&orrery->bodies[body].orbit, day);
        place = glms_vec3_add(place, (vec3s){{point.x, point.y, point.z}});
    }
    return place;
}

bool orrery_is_belt(const OrreryBody *body)
{
    return !body->is_sun && body->globe.surface.family == GLOBE_RUBBLE;
}

Ellipse ellipse_of(const KeplerOrbit *orbit)
{
    mat3s axes = glms_mat3_mul(plane_of(orbit), turn_about(GLMS_ZUP, glm_rad(orbit->periapsis)));
    float size = orbit->distance, eccentricity = orbit->eccentricity;
    return (Ellipse){glms_vec3_scale(axes.col[0], -size * eccentricity),
                     glms_vec3_scale(axes.col[0], size),
                     glms_vec3_scale(axes.col[1], size * sqrtf(1 - eccentricity * eccentricity))};
}

vec3s ellipse_point(const Ellipse *ellipse, float angle)
{
    return glms_vec3_add(ellipse->centre,
                         glms_vec3_add(glms_vec3_scale(ellipse->major, cosf(angle)),
                                       glms_vec3_scale(ellipse->minor, sinf(angle))));
}

float ellipse_angle(const Ellipse *ellipse, vec3s point)
{
    point = glms_vec3_sub(point, ellipse->centre);
    return atan2f(glms_vec3_dot(point, ellipse->minor) / glms_vec3_norm2(ellipse->minor),
                  glms_vec3_dot(point, ellipse->major) / glms_vec3_norm2(ellipse->major));
}
