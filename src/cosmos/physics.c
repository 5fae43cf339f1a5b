#include "cosmos/physics.h"

#include "cosmos/orbit.h"
#include "cosmos/real.h"

#define EARTH_DENSITY 5.514 /* g/cm³ */
#define EARTH_ESCAPE 11.186 /* km/s */
#define ATMOSPHERE 1.013    /* bar */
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

/* A curve is given by points in rising order. Finds the two that a figure lies between or beyond.
 */
typedef struct CurvePoint {
    double at, value;
} CurvePoint;

static const CurvePoint *stretch_of(const CurvePoint *curve, int count, double at)
{
    int i = 0;
    while (i < count - 2 && at > curve[i + 1].at)
        i++;
    return &curve[i];
}

/* Through Neptune, Saturn and Jupiter. Beyond those, more mass only squeezes a giant. */
static double cold_giant_radius(double mass)
{
    static const CurvePoint radii[] = {{5, 2.23},   {16, 3.95},   {45, 7.17}, {95, 9.1},
                                       {318, 11.2}, {1000, 11.8}, {4000, 11}, {25000, 9.8}};
    const CurvePoint *from = stretch_of(radii, COUNT_OF(radii), mass), *to = from + 1;
    return real_blend(from->value, to->value,
                      real_log10(mass / from->at) / real_log10(to->at / from->at));
}

double physics_giant_radius(double mass, double sunlight)
{
    const double loosest = 92, swells_above = 880;
    double black = physics_equilibrium(sunlight, 0);
    double heat = real_clamp(black, swells_above, 3000) - swells_above;
    /* A light giant has little envelope to swell, and a heavy one holds it down. */
    double looseness = real_pow(mass / loosest, mass < loosest ? .34 : -.69);
    double boiled_off = .095 * fmin(black / 1000, 2) / (1 + real_square(mass / 27));
    return cold_giant_radius(mass) * (1 + .00115 * heat * looseness) * (1 - boiled_off);
}

double physics_stripped_below(double sunlight)
{
    return 5.9 * real_pow(real_clamp(physics_equilibrium(sunlight, 0), 750, 2000) / 1000, 3.3);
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

double physics_surface(double equilibrium, double glow, double pressure)
{
    return real_fourth_root((real_fourth_power(equilibrium) + real_fourth_power(glow)) *
                            physics_greenhouse(pressure));
}

/* This and the next are the Clausius-Clapeyron relation, for water and for nitrogen. */
double physics_boiling_point(double pressure)
{
    return 1 / (1 / 373.15 - real_log10(fmax(pressure, 1e-9) / ATMOSPHERE) / 2124);
}

double physics_air_unfrozen(double temperature)
{
    return ATMOSPHERE * real_exp(816 * (1 / 77.4 - 1 / temperature));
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
    return real_clamp(glow, 30, 2800);
}

GiantClass physics_cloud_class(double temperature)
{
    return temperature < 150    ? GIANT_AMMONIA
           : temperature < 250  ? GIANT_WATER
           : temperature < 900  ? GIANT_CLEAR
           : temperature < 1400 ? GIANT_ALKALI
                                : GIANT_SILICATE;
}

double physics_cloud_albedo(double temperature)
{
    static const CurvePoint albedos[] = {{110, .57},  {200, .81},  {350, .12}, {800, .12},
                                         {1000, .03}, {1400, .03}, {2400, .55}};
    const CurvePoint *from = stretch_of(albedos, COUNT_OF(albedos), temperature), *to = from + 1;
    double share = real_clamp((temperature - from->at) / (to->at - from->at), 0, 1);
    return from->value + (to->value - from->value) * share;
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

/* With as much air for its mass as Earth has, if it can keep it. */
static TypicalBody typical_rock(BodyQuery query, double sunlight)
{
    const double heaviest = 20; /* no rock is known to grow further */
    double mass = query.core < 0 ? fmin(query.mass, heaviest) : query.mass;
    Interior interior = EARTH_INTERIOR;
    interior.core = query.core < 0 ? interior.core : query.core;
    TypicalBody rock = {physics_rock_radius(mass, interior),
                        physics_equilibrium(sunlight, query.albedo < 0 ? .3 : query.albedo)};
    double pressure = real_square(mass) / real_fourth_power(rock.radius) *
                      physics_air_kept(mass, rock.radius, sunlight);
    rock.surface = physics_surface(rock.equilibrium, 0, pressure);
    return rock;
}

static TypicalBody typical_giant(BodyQuery query, double sunlight)
{
    double albedo =
        query.albedo < 0 ? physics_cloud_albedo(physics_equilibrium(sunlight, 0)) : query.albedo;
    TypicalBody giant = {physics_giant_radius(query.mass, sunlight),
                         physics_equilibrium(sunlight, albedo)};
    giant.surface = physics_surface(giant.equilibrium, physics_giant_glow(query.mass, 4.6), 1);
    return giant;
}

TypicalBody physics_typical_body(BodyQuery query)
{
    double sunlight = query.luminosity / real_square(query.distance);
    TypicalBody rock = typical_rock(query, sunlight), giant = typical_giant(query, sunlight);
    double bareness = physics_stripped_below(sunlight) / query.mass;
    double envelope = query.core < 0 ? 1 / (1 + bareness * bareness * bareness) : 0;
    /* Its climate goes by mass alone, so that it never cools as it comes nearer to its star. */
    double clouded = query.core < 0 ? real_clamp((query.mass - 2) / 8, 0, 1) : 0;
    return (TypicalBody){
        real_blend(rock.radius, fmax(giant.radius, rock.radius), envelope),
        real_blend(rock.equilibrium, giant.equilibrium, clouded),
        real_blend(rock.surface, giant.surface, clouded),
        orbit_period(query.distance, query.star_mass + query.mass / EARTHS_IN_SUN),
    };
}
