#include "cosmos/orb.h"

#include "cosmos/climate.h"
#include "cosmos/draw.h"
#include "cosmos/real.h"

/* In K. Nothing known grows above the first. Below the second, life needs a sea under ice. */
enum { HOTTEST_LIFE = 395, COLDEST_LIFE = 180 };

#define REAL_AIR .1 /* bar: a type that needs so much must be able to keep it */

Dice orb_dice(Cosmos cosmos, Location location, const Orb *orb, const char *purpose)
{
    int part = orb->slot + orb->rank * ORBIT_SLOTS;
    return location_dice(cosmos, location, purpose, orb->moon ? -part : part);
}

static StarTrait influence_on(const OrbInputs *inputs)
{
    return star_influence(inputs->cosmos.content, inputs->star);
}

bool orb_endures(const PlanetType *type, double mass, double sunlight)
{
    if (sunlight > type->sunlight.high)
        return false;
    if (type->form == FORM_GIANT)
        return physics_stripped_below(sunlight) <= fmax(mass, physics_stripped_below(0));
    return type->form == FORM_BELT || type->pressure.low < REAL_AIR ||
           physics_air_kept(mass, real_pow(mass, .28), sunlight) > .05;
}

void orb_weigh(Orb *orb, const OrbInputs *inputs)
{
    const PlanetType *type = inputs->type;
    double sunlight =
        fmin(inputs->star->luminosity / real_square(orb->orbit.distance), type->sunlight.high);
    Interval mass = type->mass;
    while (mass.low < mass.high && !orb_endures(type, mass.low, sunlight))
        mass.low = fmin(1.25 * mass.low, mass.high);
    mass.high = real_clamp(inputs->heaviest, mass.low, mass.high);
    Dice dice = orb_dice(inputs->cosmos, inputs->location, orb, "planet mass");
    orb->mass = draw_scaled(&dice, mass);
}

void orb_set_size(Orb *orb, double radius, double mass)
{
    orb->radius = radius;
    orb->gravity = mass / real_square(radius);
    orb->size_class = (radius >= .5) + (radius >= .85) + (radius >= 1.2) + (radius >= 2);
}

static void form_bulk(Orb *orb, const OrbInputs *inputs, Dice *dice)
{
    const PlanetType *type = inputs->type;
    if (type->form == FORM_GIANT) {
        orb_set_size(orb, physics_giant_radius(orb->mass, orb->sunlight), orb->mass);
        return;
    }
    /* Iron condenses nearer the star than rock does. */
    double core = .3 + .1 * real_log10(real_clamp(orb->sunlight, .01, 100)) +
                  .08 * inputs->star->metallicity + .15 * draw_bell(dice);
    double crust = real_clamp(.005 / sqrt(orb->mass), .002, .05);
    orb->interior = (Interior){real_clamp(core, .02, .75), crust, type->ice};
    /* A belt's largest body has about a third of its mass, as Ceres does. */
    double body = type->form == FORM_BELT ? orb->mass / 3 : orb->mass;
    orb_set_size(orb, physics_rock_radius(body, orb->interior), body);
}

static void form_character(Orb *orb, const OrbInputs *inputs, Dice *dice)
{
    if (inputs->type->form != FORM_ROCK)
        return;
    orb->relief = inputs->type->variety * draw_even(dice, -1, 1);
    orb->dryness = inputs->type->variety * draw_even(dice, -1, 1);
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

static bool is_within(double value, Interval interval)
{
    return value >= interval.low && value <= interval.high;
}

static void form_moon_trait(Orb *orb, const OrbInputs *inputs, Dice *dice)
{
    const Content *content = inputs->cosmos.content;
    WeightedPick pick = {dice};
    EACH_DEF(MoonTraitId, id, content, DEF_MOON_TRAIT) {
        const MoonTrait *trait = moon_trait_get(content, id);
        if (orb->moons >= trait->fewest_moons && (orb->rings || !trait->needs_rings) &&
            is_within(orb->tides, trait->tides) && is_within(orb->tilt, trait->tilt) &&
            is_within(orb->sunlight, trait->sunlight))
            weighted_pick_enter(&pick, id.n, odds_weight(trait->hosts, orb->type.n, 0));
    }
    orb->moon_trait.n = pick.winner;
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
    return warmth * air * weight * seasons * (orb->locked ? .75 : 1) * influence_on(inputs).bio;
}

NativeLife orb_life_by_age(double age)
{
    return age < .3 ? LIFE_NONE : age < .8 ? LIFE_MICROBES : age < 1.5 ? LIFE_PLANTS : LIFE_ANIMALS;
}

static void form_life(Orb *orb, const OrbInputs *inputs, Dice *dice)
{
    double comfort = comfort_of(orb, inputs), age = inputs->star->age;
    bool bearable =
        orb->surface <= HOTTEST_LIFE && (orb->surface >= COLDEST_LIFE || inputs->type->ice > 0);
    if (bearable && dice_unit(dice) < inputs->type->life) {
        /* Life climbs with time and ease, and only a world with open seas grows forests. */
        bool seas = orb->water > 0 && orb->surface > 250 && orb->surface < 335;
        double progress = fmin(age, 5) * comfort * draw_even(dice, .5, 1.5);
        orb->life = !seas || progress < .4 ? LIFE_MICROBES
                    : progress < 2.2       ? LIFE_PLANTS
                                           : LIFE_ANIMALS;
        orb->life = MIN(orb->life, orb_life_by_age(age));
    }
    double vigour = .8 + .05 * orb->life + (orb->water > 0 ? .15 * orb->tides : 0);
    orb->bio = (int)real_clamp(round(inputs->type->bio * (.1 + .9 * comfort) * vigour), 1, 100);
}

static void form_wealth(Orb *orb, const OrbInputs *inputs, Dice *dice)
{
    const Star *star = inputs->star;
    StarTrait influence = influence_on(inputs);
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
        {VERBATIM("planet bulk"), form_bulk},
        {VERBATIM("planet character"), form_character},
        {VERBATIM("planet climate"), climate_form},
        {VERBATIM("planet spin"), form_spin},
        {VERBATIM("planet moons"), form_moons},
        {VERBATIM("planet moon trait"), form_moon_trait},
        {VERBATIM("planet tectonics"), form_tectonics},
        {VERBATIM("planet life"), form_life},
        {VERBATIM("planet wealth"), form_wealth},
    };
    orb->sunlight = inputs->star->luminosity / real_square(orb->orbit.distance);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        Dice dice = orb_dice(inputs->cosmos, inputs->location, orb, steps[i].purpose);
        steps[i].take(orb, inputs, &dice);
    }
}
