#include "cosmos/orb.h"

#include "cosmos/draw.h"
#include "cosmos/real.h"

enum {
    LIGHTEST_JOVIAN = 50, /* Earths; lighter giants are Neptunes */
    DEEPEST_AIR = 200,    /* bar */
    COLDEST_ROCK = 30,    /* K, from its own radioactivity, at Earth's mass */
};
#define BRIGHTEST_CLOUDS .9

Dice orb_dice(Cosmos cosmos, Location location, const Orb *orb, const char *purpose)
{
    return location_dice(cosmos, location, purpose, orb->moon ? -orb->slot : orb->slot);
}

/* What the star's traits together do to its planets. */
static StarTrait star_influence(const OrbInputs *inputs)
{
    StarTrait sum = {.bio = 1, .air = 1};
    for (int i = 0; i < STAR_TRAITS && inputs->star->traits[i].n; i++) {
        const StarTrait *trait = star_trait_get(inputs->cosmos.content, inputs->star->traits[i]);
        sum.bio *= trait->bio;
        sum.air *= trait->air;
        for (Good good = 0; good < (Good)Good_COUNT; good++)
            sum.richness[good] += trait->richness[good];
    }
    return sum;
}

static void form_bulk(Orb *orb, const OrbInputs *inputs, Dice *dice)
{
    const PlanetType *type = inputs->type;
    Interval mass = {type->mass.low, real_clamp(inputs->heaviest, type->mass.low, type->mass.high)};
    orb->mass = draw_scaled(dice, mass);
    if (type->form == FORM_GIANT) {
        orb->radius = physics_giant_radius(orb->mass, orb->sunlight);
    } else {
        /* Iron condenses nearer the star than rock does. */
        double core = .3 + .1 * real_log10(real_clamp(orb->sunlight, .01, 100)) +
                      .08 * inputs->star->metallicity + .15 * draw_bell(dice);
        double crust = real_clamp(.005 / sqrt(orb->mass), .002, .05);
        orb->interior = (Interior){real_clamp(core, .02, .75), crust, type->ice};
        /* A belt's largest body has about a third of its mass, as Ceres does. */
        double body = type->form == FORM_BELT ? orb->mass / 3 : orb->mass;
        orb->radius = physics_rock_radius(body, orb->interior);
    }
    orb->gravity = orb->mass / (type->form == FORM_BELT ? 3 : 1) / real_square(orb->radius);
    orb->size_class =
        (orb->radius >= .5) + (orb->radius >= .85) + (orb->radius >= 1.2) + (orb->radius >= 2);
}

static double surface_of(const Orb *orb, double own_heat)
{
    double heat = real_fourth_power(physics_equilibrium(orb->sunlight, orb->albedo)) +
                  real_fourth_power(own_heat);
    return real_fourth_root(heat * physics_greenhouse(orb->pressure));
}

static void form_giant_climate(Orb *orb, const OrbInputs *inputs)
{
    double glow = physics_giant_glow(orb->mass, inputs->star->age);
    double bare = real_fourth_root(real_fourth_power(physics_equilibrium(orb->sunlight, .3)) +
                                   real_fourth_power(glow));
    orb->giant = physics_cloud_class(bare);
    orb->albedo = physics_cloud_albedo(orb->giant);
    orb->pressure = 1;
    orb->surface = surface_of(orb, glow);
    if (orb->mass < LIGHTEST_JOVIAN)
        orb->giant = orb->orbit.distance < orbit_frost_line(inputs->star->luminosity)
                         ? GIANT_WARM_NEPTUNE
                         : GIANT_ICE;
    else if (orb->orbit.period < 10 && physics_equilibrium(orb->sunlight, 0) > 900)
        orb->giant = GIANT_HOT_JUPITER;
}

/* Thickens the air of a world that is too cold for its type. What the deepest air cannot do is put
 * down to heat from within. */
static void warm_to(Orb *orb, double target, double own_heat)
{
    double gain = real_fourth_power(target / surface_of(orb, own_heat));
    orb->pressure =
        fmin(physics_pressure_for(gain * physics_greenhouse(orb->pressure)), DEEPEST_AIR);
}

/* Thins the air of a world that is too hot, as far as its type allows, and then brightens it. */
static void cool_to(Orb *orb, double target, double own_heat, double thinnest)
{
    double gain = real_fourth_power(target / surface_of(orb, own_heat));
    orb->pressure = real_clamp(physics_pressure_for(gain * physics_greenhouse(orb->pressure)),
                               fmin(thinnest, orb->pressure), orb->pressure);
    gain = real_fourth_power(target / surface_of(orb, own_heat));
    orb->albedo = real_clamp(1 - (1 - orb->albedo) * gain, orb->albedo, BRIGHTEST_CLOUDS);
}

static void form_solid_climate(Orb *orb, const OrbInputs *inputs, Dice *dice)
{
    const PlanetType *type = inputs->type;
    double kept = physics_air_kept(orb->mass, orb->radius, orb->sunlight);
    double air = draw_scaled(dice, type->pressure) * kept * star_influence(inputs).air;
    orb->pressure = type->form == FORM_BELT ? 0 : fmax(air, type->pressure.low);
    orb->albedo = draw_even(dice, type->albedo.low, type->albedo.high);
    orb->water = draw_even(dice, type->water.low, type->water.high);

    double own_heat = COLDEST_ROCK * real_pow(orb->mass, .1);
    double margin = fmin(type->surface.high - type->surface.low, 100) * draw_even(dice, .05, .5);
    orb->surface = surface_of(orb, own_heat);
    orb->forced = orb->surface < type->surface.low || orb->surface > type->surface.high;
    if (orb->surface < type->surface.low) {
        orb->surface = type->surface.low + margin;
        warm_to(orb, orb->surface, own_heat);
    } else if (orb->surface > type->surface.high) {
        cool_to(orb, type->surface.high - margin, own_heat, type->pressure.low);
        orb->surface = surface_of(orb, own_heat);
    }
}

static void form_climate(Orb *orb, const OrbInputs *inputs, Dice *dice)
{
    const PlanetType *type = inputs->type;
    if (type->form == FORM_GIANT)
        form_giant_climate(orb, inputs);
    else
        form_solid_climate(orb, inputs, dice);
    orb->surface = real_clamp(orb->surface, type->surface.low, type->surface.high);
    orb->equilibrium = physics_equilibrium(orb->sunlight, orb->albedo);
}

static void form_spin(Orb *orb, const OrbInputs *inputs, Dice *dice)
{
    const Star *star = inputs->star;
    if (orb->moon) {
        /* It keeps one face to its giant, so its day is its month. */
        orb->day = draw_scaled(dice, (Interval){40, 400});
        return;
    }
    orb->locked =
        inputs->type->form != FORM_BELT &&
        physics_locking_time(orb->mass, orb->radius, orb->orbit.distance, star->mass) < star->age;
    if (orb->locked) {
        orb->day = orb->orbit.period * 24;
        return;
    }
    orb->day = draw_scaled(dice, orb->giant ? (Interval){8, 20} : (Interval){12, 60});
    /* One world in ten was knocked over by a late collision. */
    bool struck = dice_chance(dice, PERCENT(10));
    orb->tilt = (int)(struck ? draw_even(dice, 40, 180) : 20 * (1 + draw_bell(dice)));
}

/* A star that has locked a planet has also taken its moons and rings. */
static void form_moons(Orb *orb, const OrbInputs *inputs, Dice *dice)
{
    if (orb->moon)
        orb->tides = draw_even(dice, .5, 1);
    if (orb->moon || orb->locked)
        return;
    double share = orb->giant ? draw_even(dice, .15, 1) : real_square(dice_unit(dice));
    orb->moons = (int)(share * (inputs->type->most_moons + 1));
    orb->rings = dice_chance(dice, inputs->type->rings);
    if (orb->moons && !orb->giant)
        orb->tides = dice_unit(dice);
}

static void form_tectonics(Orb *orb, const OrbInputs *inputs, Dice *dice)
{
    if (inputs->type->form != FORM_ROCK)
        return;
    double heat =
        real_pow(orb->mass, .4) * real_exp(-inputs->star->age / 9) * draw_even(dice, .5, 1.4) +
        .25 * orb->tides + inputs->type->restlessness;
    orb->tectonics = (Tectonics)((heat >= .25) + (heat >= .7) + (heat >= 1.6));
}

/* 1 at the ideal, and a half at `tolerance` from it. */
static double nearness(double departure, double tolerance)
{
    return 1 / (1 + real_square(departure / tolerance));
}

/* How well people and their crops would do, from 0 to 1. */
static double comfort_of(const Orb *orb, const OrbInputs *inputs)
{
    double warmth = nearness(orb->surface - 288, orb->surface > 288 ? 45 : 60);
    double air = nearness(real_log10(fmax(orb->pressure, .01)), 1.2);
    double weight = nearness(fmax(orb->gravity - 1.1, 0), 1.5);
    double seasons = nearness(fmax(MIN(orb->tilt, 180 - orb->tilt) - 30, 0), 60);
    return warmth * air * weight * seasons * (orb->locked ? .75 : 1) * star_influence(inputs).bio;
}

static void form_life(Orb *orb, const OrbInputs *inputs, Dice *dice)
{
    double comfort = comfort_of(orb, inputs), age = inputs->star->age;
    if (dice_unit(dice) < inputs->type->life * fmin(age / .5, 1)) {
        /* Life climbs with time and ease, and only a world with open seas grows forests. */
        bool seas = orb->water > 0 && orb->surface > 250 && orb->surface < 335;
        double progress = fmin(age, 5) * comfort * draw_even(dice, .5, 1.5);
        orb->life = !seas || progress < .4 ? LIFE_MICROBES
                    : progress < 2.2       ? LIFE_PLANTS
                                           : LIFE_ANIMALS;
    }
    double vigour = .8 + .05 * orb->life + (orb->water > 0 ? .15 * orb->tides : 0);
    orb->bio = (int)real_clamp(round(inputs->type->bio * (.1 + .9 * comfort) * vigour), 1, 100);
}

static void form_wealth(Orb *orb, const OrbInputs *inputs, Dice *dice)
{
    const Star *star = inputs->star;
    StarTrait influence = star_influence(inputs);
    orb->industry = round(inputs->type->industry * (100 + 25 * draw_bell(dice))) / 100;
    EACH_CHOICE(Good, good) {
        if (good == GOOD_FOOD)
            continue;
        double ore = good == GOOD_ENERGY ? 0 : 15 * star->metallicity + 2 * (star->material - 5);
        double richness =
            inputs->type->richness[good] + influence.richness[good] + ore + 30 * draw_bell(dice);
        orb->richness[good] = (int)real_clamp(round(richness), 5, 100);
    }
}

void orb_form(Orb *orb, const OrbInputs *inputs)
{
    static const struct {
        const char *purpose;
        void (*take)(Orb *orb, const OrbInputs *inputs, Dice *dice);
    } steps[] = {
        {VERBATIM("planet bulk"), form_bulk},           {VERBATIM("planet climate"), form_climate},
        {VERBATIM("planet spin"), form_spin},           {VERBATIM("planet moons"), form_moons},
        {VERBATIM("planet tectonics"), form_tectonics}, {VERBATIM("planet life"), form_life},
        {VERBATIM("planet wealth"), form_wealth},
    };
    orb->sunlight = inputs->star->luminosity / real_square(orb->orbit.distance);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        Dice dice = orb_dice(inputs->cosmos, inputs->location, orb, steps[i].purpose);
        steps[i].take(orb, inputs, &dice);
    }
}
