#include "cosmos/planetary.h"

#include "cosmos/draw.h"
#include "cosmos/observed.h"
#include "cosmos/real.h"
#include "cosmos/spacing.h"

/* The orbits of the slots before any planet migrates, and the plane that they share. */
typedef struct Layout {
    double distances[ORBIT_SLOTS];
    double inclination, node;
} Layout;

static Layout lay_out(const Star *star, StarStage stage, Dice dice)
{
    Layout layout;
    double phase = draw_even(&dice, 0, 360);
    for (int i = 0; i < ORBIT_SLOTS; i++)
        layout.distances[i] = orbit_blagg(i, phase);

    /* Slots 3 and 4 straddle this distance. */
    HabitableZone zone = orbit_habitable_zone(star->luminosity, star->temperature);
    double middle = stage == STAR_REMNANT ? 2.5 * sqrt(star->mass) : sqrt(zone.inner * zone.outer);
    middle *= draw_even(&dice, .92, 1.08);
    double scale = fmax(middle / sqrt(layout.distances[2] * layout.distances[3]),
                        spacing_closest_orbit(star) / layout.distances[0]);
    for (int i = 0; i < ORBIT_SLOTS; i++)
        layout.distances[i] *= scale;

    /* The pole may point anywhere on the sphere. */
    double north = draw_even(&dice, -1, 1);
    layout.inclination = real_atan2(sqrt(1 - north * north), north);
    layout.node = draw_even(&dice, 0, 360);
    return layout;
}

static KeplerOrbit draw_orbit(const Layout *layout, int slot, const Star *star, Dice dice)
{
    KeplerOrbit orbit = {layout->distances[slot - 1]};
    /* Neighbours are at least 1.34 times apart, so orbits below 0.14 never cross. */
    orbit.eccentricity = (.08 + .03 * star->companions) * real_square(dice_unit(&dice));
    orbit.inclination = real_clamp(layout->inclination + 4 * draw_bell(&dice), 0, 180);
    orbit.node = fmod(layout->node + 360 + 4 * draw_bell(&dice), 360);
    orbit.periapsis = draw_even(&dice, 0, 360);
    orbit.anomaly = draw_even(&dice, 0, 360);
    return orbit;
}

/* Brings a planet in to hundreds of times Earth's sunlight, where tides make its orbit round. */
static void migrate(KeplerOrbit *orbit, const PlanetType *type, const Star *star, Dice dice)
{
    if (!dice_chance(&dice, type->migration))
        return;
    double distance = sqrt(star->luminosity / draw_scaled(&dice, (Interval){100, 2500}));
    orbit->distance = fmin(orbit->distance, distance);
    orbit->eccentricity = 0;
}

/* What its makers chose, or made of it: no extreme of any kind. */
static PlanetType garden_type(Cosmos cosmos)
{
    PlanetType mild = *planet_type_get(cosmos.content, cosmos_galaxy(cosmos)->garden);
    mild.mass = (Interval){1, 1.6};
    mild.pressure = (Interval){.9, 1.2};
    mild.surface = (Interval){284, 292};
    mild.sunlight = (Interval){.8, 1.15};
    mild.variety /= 4;
    return mild;
}

static void tend_garden(Orb *orb, const Star *star, int bio)
{
    orb->tilt = MIN(orb->tilt, 28);
    orb->tectonics = TECTONICS_CALM;
    orb->life = orb_life_by_age(star->age);
    orb->bio = bio;
}

/* Of the types that the giant is heavy enough to hold, one that needs no help to exist here. */
static void add_moon_world(Planetary *system, OrbInputs inputs)
{
    Orb *giant = &system->orbs[system->count - 1];
    const PlanetType *type = inputs.type;
    Dice dice = orb_dice(inputs.cosmos, inputs.location, giant, "moon world");
    if (!giant->moons || !dice_chance(&dice, type->moon_world))
        return;
    inputs.heaviest = giant->mass * .002;
    WeightedPick pick = {&dice};
    EACH(entry, type->moon_types) {
        Orb moon = {{entry->n}, giant->slot, true, .orbit = giant->orbit};
        inputs.type = planet_type_get(inputs.cosmos.content, moon.type);
        orb_weigh(&moon, &inputs);
        orb_form(&moon, &inputs);
        if (!moon.forced && moon.mass <= inputs.heaviest)
            weighted_pick_enter(&pick, entry->n, entry->weight);
        if (pick.winner == entry->n)
            giant[1] = moon;
    }
    system->count += pick.winner != 0;
}

/* The planets before their orbits have settled, each with what it is to be made from. */
typedef struct Brood {
    Orb orbs[ORBIT_SLOTS];
    OrbInputs inputs[ORBIT_SLOTS];
    int count;
} Brood;

/* `garden` is the type that GARDEN_SLOT is to have, or NULL. */
static void conceive(Brood *brood, const Planetary *system, Cosmos cosmos, const PlanetType *garden)
{
    const Star *star = &system->star;
    Location location = system->location;
    SlotTypes slots = star_fill_slots(cosmos, location, star);
    if (garden)
        slots.types[GARDEN_SLOT - 1] = cosmos_galaxy(cosmos)->garden;
    Layout layout = lay_out(star, star_class_get(cosmos.content, star->star_class)->stage,
                            location_dice(cosmos, location, "orbits", 0));

    double budget = star->disc * EARTHS_IN_SUN;
    for (int slot = 1; slot <= ORBIT_SLOTS; slot++) {
        if (!slots.types[slot - 1].n)
            continue;
        Orb *orb = &brood->orbs[brood->count];
        OrbInputs *inputs = &brood->inputs[brood->count++];
        *orb = (Orb){slots.types[slot - 1], slot};
        const PlanetType *type =
            garden && slot == GARDEN_SLOT ? garden : planet_type_get(cosmos.content, orb->type);
        *inputs =
            (OrbInputs){cosmos, location, star, type, type->from_disc ? budget / 4 : INFINITY};

        orb->orbit = draw_orbit(&layout, slot, star, orb_dice(cosmos, location, orb, "orbit"));
        if (brood->count == 1 && type != garden)
            migrate(&orb->orbit, type, star, orb_dice(cosmos, location, orb, "migration"));
        orb->orbit.distance = spacing_into_light(orb->orbit.distance, type, star);
        orb_weigh(orb, inputs);
        budget -= type->from_disc ? orb->mass : 0;
    }
}

void planetary_generate(Planetary *system, Cosmos cosmos, Location location, int garden)
{
    *system = (Planetary){location, star_generate(cosmos, location)};
    const Star *star = &system->star;
    star_find_companions(cosmos, location, star, system->companions);
    const ObservedSystem *observed = location_observed(cosmos.content, location);
    if (observed) {
        observed_add_planets(system, cosmos, observed);
        return;
    }

    PlanetType mild = garden_type(cosmos);
    Brood brood = {0};
    conceive(&brood, system, cosmos, garden ? &mild : NULL);
    spacing_settle(brood.orbs, brood.inputs, brood.count);
    for (int i = 0; i < brood.count; i++) {
        Orb *orb = &system->orbs[system->count++];
        *orb = brood.orbs[i];
        orb->orbit.period =
            orbit_period(orb->orbit.distance, star->mass + orb->mass / EARTHS_IN_SUN);
        orb_form(orb, &brood.inputs[i]);
        if (brood.inputs[i].type == &mild)
            tend_garden(orb, star, garden);
        add_moon_world(system, brood.inputs[i]);
    }
}

const char *planetary_orb_name(Arena *arena, const Planetary *system, int index, const char *star)
{
    static const char *const numerals[MOST_ORBS] = {"I",   "II",   "III", "IV", "V",  "VI",
                                                    "VII", "VIII", "IX",  "X",  "XI", "XII"};
    int order = 0;
    for (int i = 1; i <= index; i++)
        order += !system->orbs[i].moon;
    return arena_printf(arena, "%s %s%s", star, numerals[order],
                        system->orbs[index].moon ? "a" : "");
}

int planetary_best_bio(const Planetary *system)
{
    int best = 0;
    for (int i = 0; i < system->count; i++)
        best = MAX(best, system->orbs[i].bio);
    return best;
}
