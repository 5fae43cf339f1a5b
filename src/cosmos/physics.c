#include "cosmos/physics.h"

#include "cosmos/orbit.h"
#include "cosmos/real.h"

#define EARTH_DENSITY 5.514 /* g/cm³ */
#define EARTH_ESCAPE 11.186 /* km/s */
#define EARTH_DEPTH .84     /* the optical depth of one bar */
#define DEPTH_GROWTH 1.144  /* the power of pressure that gives Venus its depth of 148 */

/* A layer's density rises with the square root of the pressure on it, which is in proportion to
 * the surface gravity. Radius and gravity depend on each other, and settle in a few rounds. */
double physics_rock_radius(double mass, Interior interior)
{
    double mantle = fmax(1 - interior.core - interior.crust, 0);
    double radius = real_pow(mass, .28);
    for (int round = 0; round < 5; round++) {
        double gravity = mass / (radius * radius);
        double rock = interior.core / (7 + 2 * gravity) + mantle / (3.15 + 1.5 * gravity) +
                      interior.crust / 2.8;
        double volume = (1 - interior.ice) * rock + interior.ice / (1 + gravity);
        radius = real_pow(mass * EARTH_DENSITY * volume, 1.0 / 3);
    }
    return radius;
}

/* Through Neptune, Saturn and Jupiter. Beyond those, more mass only squeezes a giant. */
static double cold_giant_radius(double mass)
{
    static const struct {
        double mass, radius;
    } knots[] = {{5, 2.1},    {16, 3.9},    {45, 6.6},    {95, 9.1},
                 {318, 11.2}, {1000, 11.8}, {4000, 11.4}, {25000, 9.8}};
    int i = 0;
    while (i < COUNT_OF(knots) - 2 && mass > knots[i + 1].mass)
        i++;
    double share = real_log10(mass / knots[i].mass) / real_log10(knots[i + 1].mass / knots[i].mass);
    return real_blend(knots[i].radius, knots[i + 1].radius, share);
}

double physics_giant_radius(double mass, double sunlight)
{
    double heat = real_clamp(physics_equilibrium(sunlight, 0), 800, 2500) - 800;
    /* A light giant has little envelope to swell, and a heavy one holds it down. */
    double looseness = fmin(mass / 60, 1) * sqrt(150 / fmax(mass, 150));
    return cold_giant_radius(mass) * (1 + .0007 * heat * looseness);
}

double physics_equilibrium(double sunlight, double albedo)
{
    const double solar_constant = 1361, stefan_boltzmann = 5.670374e-8;
    return real_fourth_root(solar_constant * sunlight * (1 - albedo) / (4 * stefan_boltzmann));
}

double physics_greenhouse(double pressure)
{
    return 1 + .75 * EARTH_DEPTH * real_pow(pressure, DEPTH_GROWTH);
}

double physics_pressure_for(double greenhouse)
{
    return real_pow(fmax(greenhouse - 1, 0) / (.75 * EARTH_DEPTH), 1 / DEPTH_GROWTH);
}

/* The cosmic shoreline of Zahnle and Catling, as a band a decade wide. */
double physics_air_kept(double mass, double radius, double sunlight)
{
    double exposure = sunlight / real_fourth_power(EARTH_ESCAPE * sqrt(mass / radius));
    return real_fourth_power(real_clamp(real_log10(3e-3 / fmax(exposure, 1e-9)), 0, 1));
}

/* Scaled from Jupiter, whose own heat alone would keep it at 100 K. */
double physics_giant_glow(double mass, double age)
{
    double glow = 100 * real_pow(mass / 318, mass < 318 ? .3 : .55) * real_pow(4.6 / age, .3);
    return fmin(glow, 2800);
}

GiantClass physics_cloud_class(double temperature)
{
    return temperature < 150    ? GIANT_AMMONIA
           : temperature < 250  ? GIANT_WATER
           : temperature < 900  ? GIANT_CLEAR
           : temperature < 1400 ? GIANT_ALKALI
                                : GIANT_SILICATE;
}

double physics_cloud_albedo(GiantClass clouds)
{
    static const double albedos[GiantClass_COUNT] = {[GIANT_AMMONIA] = .57,
                                                     [GIANT_WATER] = .81,
                                                     [GIANT_CLEAR] = .12,
                                                     [GIANT_ALKALI] = .03,
                                                     [GIANT_SILICATE] = .55};
    return albedos[clouds];
}

/* Gladman et al. 1996, in SI units, with Q = 100, k2 = 0.3 and a first day of 12 hours. */
double physics_locking_time(double mass, double radius, double distance, double star_mass)
{
    const double spin = 2 * PI / 43200, gravitation = 6.6743e-11, billion_years = 3.15576e16;
    double a = distance * 1.495979e11, r = radius * 6.371e6;
    double inertia = .4 * mass * 5.9722e24 * r * r;
    return spin * real_square(a * a * a) * inertia * 100 /
           (3 * gravitation * real_square(star_mass * 1.98841e30) * .3 * real_fourth_power(r) * r) /
           billion_years;
}

TypicalBody physics_typical_body(BodyQuery query)
{
    double sunlight = query.luminosity / real_square(query.distance);
    double bare = physics_equilibrium(sunlight, 0);
    bool rock = query.core >= 0 || query.mass < (bare > 1200 ? 10 : 4);
    double usual_albedo = rock ? .3 : physics_cloud_albedo(physics_cloud_class(bare));
    TypicalBody body = {
        .equilibrium =
            physics_equilibrium(sunlight, query.albedo < 0 ? usual_albedo : query.albedo),
        .period = orbit_period(query.distance, query.star_mass + query.mass / EARTHS_IN_SUN),
    };
    double heat = real_fourth_power(body.equilibrium);
    if (rock) {
        Interior interior = EARTH_INTERIOR;
        interior.core = query.core < 0 ? interior.core : query.core;
        body.radius = physics_rock_radius(query.mass, interior);
        /* As much air for its mass as Earth has, if it can keep it. */
        double pressure = real_square(query.mass) / real_fourth_power(body.radius);
        heat *= physics_greenhouse(pressure * physics_air_kept(query.mass, body.radius, sunlight));
    } else {
        body.radius = physics_giant_radius(query.mass, sunlight);
        heat += real_fourth_power(physics_giant_glow(query.mass, 4.6));
        heat *= physics_greenhouse(1);
    }
    body.surface = real_fourth_root(heat);
    return body;
}
