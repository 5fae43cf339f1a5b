#include "cosmos/spacing.h"

#include "cosmos/real.h"

#define STEP 1.04 /* by which a planet is moved at a time */

double spacing_closest_orbit(const Star *star)
{
    return fmax(.012 * real_pow(star->mass, 1.0 / 3), 3 * star->radius * SUN_RADIUS_AU);
}

/* A world that is still molten from its forming needs no light. */
static double farthest_orbit(const PlanetType *type, const Star *star)
{
    if (type->sunlight.low <= 0 || (type->molten && star->age < MOLTEN_YOUTH))
        return INFINITY;
    return sqrt(star->luminosity / type->sunlight.low) / STEP;
}

double spacing_into_light(double distance, const PlanetType *type, const Star *star)
{
    return fmax(fmin(distance, farthest_orbit(type, star)), spacing_closest_orbit(star));
}

/* Between a planet and the next. */
static double least_ratio(const Orb *inner, const Star *star)
{
    return orbit_least_ratio((inner[0].mass + inner[1].mass) / EARTHS_IN_SUN / star->mass);
}

static void draw_inward(Orb *orbs, const OrbInputs *inputs, int count)
{
    double limit = INFINITY;
    for (int i = count - 1; i >= 0; i--) {
        if (isfinite(limit))
            limit /= least_ratio(&orbs[i], inputs[i].star);
        limit = fmin(limit, farthest_orbit(inputs[i].type, inputs[i].star));
        orbs[i].orbit.distance = fmin(orbs[i].orbit.distance, limit);
    }
}

static void push_outward(Orb *orbs, const OrbInputs *inputs, int count)
{
    const double farthest = 1e6;
    for (int i = 0; i < count; i++) {
        const Star *star = inputs[i].star;
        double distance = fmax(orbs[i].orbit.distance,
                               i ? orbs[i - 1].orbit.distance * least_ratio(&orbs[i - 1], star)
                                 : spacing_closest_orbit(star));
        while (distance < farthest &&
               !orb_endures(inputs[i].type, orbs[i].mass, star->luminosity / real_square(distance)))
            distance *= STEP;
        orbs[i].orbit.distance = distance;
    }
}

void spacing_settle(Orb *orbs, const OrbInputs *inputs, int count)
{
    draw_inward(orbs, inputs, count);
    push_outward(orbs, inputs, count);
}
