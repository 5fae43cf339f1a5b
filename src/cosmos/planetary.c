#include "cosmos/planetary.h"

#include "cosmos/draw.h"
#include "cosmos/real.h"

/* The orbits of the slots before any planet migrates, and the plane that they share. */
typedef struct Layout {
    double distances[ORBIT_SLOTS];
    double inclination, node;
} Layout;

/* Nearer than this, a planet would be torn apart or swallowed. */
static double closest_orbit(const Star *star)
{
    return fmax(.012 * real_pow(star->mass, 1.0 / 3), 3 * star->radius * SUN_RADIUS_AU);
}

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
                        closest_orbit(star) / layout.distances[0]);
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
    orbit->distance = fmin(orbit->distance, fmax(distance, closest_orbit(star)));
    orbit->eccentricity = 0;
}

static void form_garden(Orb *orb, OrbInputs inputs, int bio)
{
    PlanetType mild = *inputs.type;
    mild.mass = (Interval){1, 1.6};
    mild.pressure = (Interval){.9, 1.2};
    mild.surface = (Interval){284, 292};
    inputs.type = &mild;
    orb_form(orb, &inputs);
    orb->tilt = MIN(orb->tilt, 28);
    orb->tectonics = TECTONICS_CALM;
    orb->life = LIFE_ANIMALS;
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
        Orb moon = {{entry->n}, giant->slot, true, giant->orbit};
        inputs.type = planet_type_get(inputs.cosmos.content, moon.type);
        orb_form(&moon, &inputs);
        if (!moon.forced && moon.mass <= inputs.heaviest)
            weighted_pick_enter(&pick, entry->n, entry->weight);
        if (pick.winner == entry->n)
            giant[1] = moon;
    }
    system->count += pick.winner != 0;
}

void planetary_generate(Planetary *system, Cosmos cosmos, Location location, int garden)
{
    *system = (Planetary){location, star_generate(cosmos, location)};
    const Star *star = &system->star;
    SlotTypes slots = star_fill_slots(cosmos, location, star);
    if (garden)
        slots.types[GARDEN_SLOT - 1] = cosmos_galaxy(cosmos)->garden;
    Layout layout = lay_out(star, star_class_get(cosmos.content, star->star_class)->stage,
                            location_dice(cosmos, location, "orbits", 0));

    double budget = star->disc * EARTHS_IN_SUN;
    for (int slot = 1; slot <= ORBIT_SLOTS; slot++) {
        if (!slots.types[slot - 1].n)
            continue;
        Orb *orb = &system->orbs[system->count++];
        *orb = (Orb){slots.types[slot - 1], slot};
        OrbInputs inputs = {cosmos, location, star, planet_type_get(cosmos.content, orb->type)};
        inputs.heaviest = inputs.type->from_disc ? budget / 4 : INFINITY;
        bool is_garden = garden && slot == GARDEN_SLOT;

        KeplerOrbit *orbit = &orb->orbit;
        *orbit = draw_orbit(&layout, slot, star, orb_dice(cosmos, location, orb, "orbit"));
        if (system->count == 1 && !is_garden)
            migrate(orbit, inputs.type, star, orb_dice(cosmos, location, orb, "migration"));
        orbit->period = orbit_period(orbit->distance, star->mass);
        if (is_garden)
            form_garden(orb, inputs, garden);
        else
            orb_form(orb, &inputs);
        orbit->period = orbit_period(orbit->distance, star->mass + orb->mass / EARTHS_IN_SUN);
        budget -= inputs.type->from_disc ? orb->mass : 0;
        add_moon_world(system, inputs);
    }
}

int planetary_best_bio(const Planetary *system)
{
    int best = 0;
    for (int i = 0; i < system->count; i++)
        best = MAX(best, system->orbs[i].bio);
    return best;
}
