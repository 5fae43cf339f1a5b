#include "cosmos/climate.h"

#include "cosmos/draw.h"
#include "cosmos/real.h"

enum {
    LIGHTEST_JOVIAN = 50, /* Earths; lighter giants are Neptunes */
    DEEPEST_AIR = 200,    /* bar */
    COLDEST_ROCK = 30,    /* K, from its own radioactivity, at Earth's mass */
    NOTABLE_GLOW = 200,   /* K */
};
#define BRIGHTEST_CLOUDS .9
#define RUNAWAY_SUNLIGHT 1.776 /* Venus had lost its seas by the time that it got so much */
#define KNEADING_ECCENTRICITY .04

static double surface_of(const Orb *orb, double glow)
{
    return physics_surface(physics_equilibrium(orb->sunlight, orb->albedo), glow, orb->pressure);
}

static void form_giant(Orb *orb, const OrbInputs *inputs)
{
    double glow = physics_giant_glow(orb->mass, inputs->star->age);
    double sunlit = physics_equilibrium(orb->sunlight, 0), black = physics_surface(sunlit, glow, 0);
    orb->giant = physics_cloud_class(black);
    orb->albedo = physics_cloud_albedo(black);
    orb->pressure = 1;
    orb->surface = surface_of(orb, glow);
    orb->heat = glow > fmax(sunlit, NOTABLE_GLOW) ? HEAT_YOUTH : HEAT_NONE;
    if (orb->mass < LIGHTEST_JOVIAN)
        orb->giant = orb->orbit.distance < orbit_frost_line(inputs->star->luminosity)
                         ? GIANT_WARM_NEPTUNE
                         : GIANT_ICE;
    else if (orb->orbit.period < 10 && sunlit > 900)
        orb->giant = GIANT_HOT_JUPITER;
}

static double pressure_for(const Orb *orb, double target, double glow)
{
    double gain = real_fourth_power(target / surface_of(orb, glow));
    return physics_pressure_for(gain * physics_greenhouse(orb->pressure));
}

/* Tides heat only a world whose orbit is not round. */
static void heat_from_within(Orb *orb, const Star *star, double target)
{
    orb->heat = star->age < MOLTEN_YOUTH ? HEAT_YOUTH : HEAT_TIDAL;
    orb->surface = fmax(orb->surface, target);
    if (orb->heat == HEAT_TIDAL && !orb->moon)
        orb->orbit.eccentricity = fmax(orb->orbit.eccentricity, KNEADING_ECCENTRICITY);
}

/* Thickens the air of a world that is too cold for its type. */
static void warm_to(Orb *orb, const OrbInputs *inputs, double target, double glow)
{
    orb->pressure = fmin(pressure_for(orb, target, glow), DEEPEST_AIR);
    orb->surface = surface_of(orb, glow);
    if (orb->surface < inputs->type->surface.low - 1)
        heat_from_within(orb, inputs->star, target);
}

/* Thins the air of a world that is too hot, as far as its type allows, and then brightens it. */
static void cool_to(Orb *orb, double target, double glow, double thinnest)
{
    orb->pressure =
        real_clamp(pressure_for(orb, target, glow), fmin(thinnest, orb->pressure), orb->pressure);
    double gain = real_fourth_power(target / surface_of(orb, glow));
    orb->albedo = real_clamp(1 - (1 - orb->albedo) * gain, orb->albedo, BRIGHTEST_CLOUDS);
    orb->surface = surface_of(orb, glow);
}

/* What it was given, less what its star has blown away and what has frozen to the ground. */
static double draw_air(const Orb *orb, const OrbInputs *inputs, double glow, Dice *dice)
{
    const PlanetType *type = inputs->type;
    double air = draw_scaled(dice, type->pressure) *
                 physics_air_kept(orb->mass, orb->radius, orb->sunlight) *
                 star_influence(inputs->cosmos.content, inputs->star).air;
    double bare = physics_surface(physics_equilibrium(orb->sunlight, orb->albedo), glow, 0);
    return fmin(fmax(air, type->pressure.low), physics_air_unfrozen(bare));
}

/* Dry and mountainous worlds have the least sea, and none has any that would boil away. */
static double draw_water(const Orb *orb, Interval water, Dice *dice)
{
    double share = .5 - .2 * orb->dryness - .3 * orb->relief + .35 * draw_bell(dice);
    if (orb->sunlight > RUNAWAY_SUNLIGHT || orb->surface >= physics_boiling_point(orb->pressure))
        return 0;
    return water.low + (water.high - water.low) * real_clamp(share, 0, 1);
}

static void form_solid(Orb *orb, const OrbInputs *inputs, Dice *dice)
{
    const PlanetType *type = inputs->type;
    double glow = COLDEST_ROCK * real_pow(orb->mass, .1);
    orb->albedo = draw_even(dice, type->albedo.low, type->albedo.high);
    orb->pressure = type->form == FORM_BELT ? 0 : draw_air(orb, inputs, glow, dice);
    orb->surface = surface_of(orb, glow);
    orb->forced = orb->surface < type->surface.low || orb->surface > type->surface.high ||
                  !orb_endures(type, orb->mass, orb->sunlight);

    double margin = fmin(type->surface.high - type->surface.low, 100) * draw_even(dice, .05, .5);
    if (type->molten && orb->sunlight < type->sunlight.low)
        heat_from_within(orb, inputs->star, type->surface.low + margin);
    else if (orb->surface < type->surface.low)
        warm_to(orb, inputs, type->surface.low + margin, glow);
    else if (orb->surface > type->surface.high)
        cool_to(orb, type->surface.high - margin, glow, type->pressure.low);
    orb->water = draw_water(orb, type->water, dice);
}

void climate_form(Orb *orb, const OrbInputs *inputs, Dice *dice)
{
    const PlanetType *type = inputs->type;
    if (type->form == FORM_GIANT)
        form_giant(orb, inputs);
    else
        form_solid(orb, inputs, dice);
    orb->surface = real_clamp(orb->surface, type->surface.low, type->surface.high);
    orb->equilibrium = physics_equilibrium(orb->sunlight, orb->albedo);
}
