#include "cosmos/ground.h"

#include "cosmos/draw.h"
#include "cosmos/real.h"

#define GOLDEN_ANGLE 137.50776

/* At an extreme of relief or dryness, the terrain that suits it best is e to this power commoner.
 */
#define CHARACTER_STRENGTH 3.5

static int count_tracts(const Orb *orb)
{
    if (orb->giant)
        return (int)real_clamp(18 + 1.55 * orb->radius, MOST_SOLID_TRACTS, MOST_TRACTS);
    return (int)real_clamp(round(14 * real_pow(orb->radius, 1.5)), FEWEST_TRACTS,
                           MOST_SOLID_TRACTS);
}

/* A shaken Fibonacci spiral, which gives the regions about equal areas. */
static void place_tracts(Ground *ground, Dice *dice)
{
    double start = draw_even(dice, 0, 360);
    for (int i = 0; i < ground->count; i++) {
        double north = 1 - 2 * (i + draw_even(dice, .2, .8)) / ground->count;
        double east = start + i * GOLDEN_ANGLE + draw_even(dice, 0, 20);
        ground->items[i].latitude = (int)lround(real_atan2(north, sqrt(1 - north * north)));
        ground->items[i].longitude = (int)lround(east) % 360 - 180;
    }
}

/* Thick air carries heat round, and a steep tilt shares the sunlight with the poles. */
static double local_temperature(const Orb *orb, Tract tract)
{
    double contrast = .22 / sqrt(1 + orb->pressure);
    if (orb->locked)
        return orb->surface * (1 + contrast * real_cos(tract.latitude) * real_cos(tract.longitude));
    double poleward = real_square(real_sin(tract.latitude)) - 1.0 / 3;
    return orb->surface * (1 - contrast * poleward * (1.3 - 2 * real_square(real_sin(orb->tilt))));
}

static bool can_form(const Terrain *terrain, const Orb *orb, double temperature)
{
    return temperature >= terrain->climate.low && temperature <= terrain->climate.high &&
           (!terrain->living || orb->life >= LIFE_PLANTS);
}

/* Floods the lowest regions that are not frozen. Height is a slow wave, so seas lie together. */
static void flood(Ground *ground, const Content *content, const Orb *orb, TerrainId sea, Dice *dice)
{
    double shift = draw_even(dice, 0, 360), slope = draw_even(dice, -.6, .6);
    double heights[MOST_TRACTS] = {0};
    for (int i = 0; i < ground->count; i++) {
        Tract tract = ground->items[i];
        heights[i] = real_cos(tract.latitude) * real_cos(2 * tract.longitude + shift) +
                     slope * real_sin(tract.latitude) + draw_even(dice, 0, .5);
    }
    for (int i = 0; i < ground->count; i++) {
        int lower = 0;
        for (int other = 0; other < ground->count; other++)
            lower += heights[other] < heights[i];
        double temperature = local_temperature(orb, ground->items[i]);
        if (lower < lround(orb->water * ground->count) &&
            temperature < physics_boiling_point(orb->pressure) &&
            can_form(terrain_get(content, sea), orb, temperature))
            ground->items[i].terrain = sea;
    }
}

static Fixed favour_for(const Terrain *terrain, const Orb *orb)
{
    double fit = terrain->rugged * orb->relief + terrain->arid * orb->dryness;
    return fixed_from_double(real_exp(CHARACTER_STRENGTH * fit) *
                             (terrain->volcanic ? (int)orb->tectonics : 1));
}

static TerrainId draw_land(const Content *content, const Orb *orb, Tract tract, Dice *dice)
{
    const PlanetType *type = planet_type_get(content, orb->type);
    double temperature = local_temperature(orb, tract);
    WeightedPick pick = {dice, .winner = type->foothold.n};
    EACH(entry, type->terrains) {
        const Terrain *terrain = terrain_get(content, (TerrainId){entry->n});
        if (can_form(terrain, orb, temperature))
            weighted_pick_enter(&pick, entry->n,
                                fixed_mul(entry->weight, favour_for(terrain, orb)));
    }
    return (TerrainId){pick.winner};
}

/* Grassland and jungle farm only middling well, but make a world as fit to settle as plains do. */
static bool is_fertile(const Terrain *terrain)
{
    return terrain->farming >= FIXED_ONE || terrain->bio >= FIXED_ONE;
}

/* Turns poor land into the type's foothold, where that can form, until enough of it farms well. */
static void reclaim(Ground *ground, const Content *content, const Orb *orb)
{
    const PlanetType *type = planet_type_get(content, orb->type);
    int land = 0, good = 0;
    for (Tract *tract = ground->items; tract < ground->items + ground->count; tract++)
        if (tract->terrain.n != type->sea.n) {
            land++;
            good += is_fertile(terrain_get(content, tract->terrain));
        }
    /* From the equator outward, so that the ice caps are the last to go. */
    for (int i = 0; i < ground->count && good < type->arable * land; i++) {
        Tract *tract = &ground->items[ground->count / 2 + (i % 2 ? -(i + 1) / 2 : i / 2)];
        if (tract->terrain.n != type->sea.n && !is_fertile(terrain_get(content, tract->terrain)) &&
            can_form(terrain_get(content, type->foothold), orb, local_temperature(orb, *tract))) {
            tract->terrain = type->foothold;
            good++;
        }
    }
}

static Ground ground_as_observed(ObservedRegions regions)
{
    Ground ground = {0};
    EACH(region, regions)
        ground.items[ground.count++] =
            (Tract){region->terrain, region->latitude, region->longitude};
    return ground;
}

Ground ground_generate(Cosmos cosmos, Location location, const Orb *orb)
{
    if (orb->observed && orb->observed->regions.count)
        return ground_as_observed(orb->observed->regions);
    const PlanetType *type = planet_type_get(cosmos.content, orb->type);
    Ground ground = {.count = count_tracts(orb)};
    Dice dice = orb_dice(cosmos, location, orb, "region places");
    place_tracts(&ground, &dice);
    dice = orb_dice(cosmos, location, orb, "seas");
    if (type->sea.n)
        flood(&ground, cosmos.content, orb, type->sea, &dice);

    dice = orb_dice(cosmos, location, orb, "terrain");
    bool has_room = false;
    for (Tract *tract = ground.items; tract < ground.items + ground.count; tract++) {
        if (!tract->terrain.n)
            tract->terrain = draw_land(cosmos.content, orb, *tract, &dice);
        has_room = has_room || terrain_get(cosmos.content, tract->terrain)->room > 0;
    }
    if (!has_room)
        ground.items[ground.count / 2].terrain = type->foothold;
    reclaim(&ground, cosmos.content, orb);
    return ground;
}
