#include "scene/specimen.h"

#include "cosmos/place.h"
#include "scene/appearance.h"

#include <math.h>

enum { PLANET_TRIES = 600, STAR_TRIES = 40 };

/* The cells of a row that runs out from the first neighbourhood, each with a star of one class. */
static Location row_cell(Cosmos cosmos, StarClassId star_class, int number)
{
    SectorAt at = place_default(cosmos.content);
    return (Location){at.x * SECTOR_CELLS + number, at.y * SECTOR_CELLS + star_class.n,
                      at.z * SECTOR_CELLS, star_class, sector_profile(cosmos, at).zone};
}

Globe specimen_planet(Cosmos cosmos, PlanetTypeId type, GalaxyPlace *place)
{
    const Galaxy *galaxy = cosmos_galaxy(cosmos);
    Planetary system;
    for (int i = 0; i < PLANET_TRIES; i++) {
        Location location = row_cell(cosmos, galaxy->home_star, i);
        *place = galaxy_place_of(cosmos, location);
        planetary_generate(&system, cosmos, location, 0);
        for (const Orb *orb = system.orbs; orb < system.orbs + system.count; orb++)
            if (orb->type.n == type.n && !orb->forced)
                return likeness_in_full(cosmos, location, &system.star, orb);
    }

    planetary_generate(&system, cosmos, system.location, galaxy->home_bio);
    const Orb *garden = system.orbs;
    while (garden->slot != GARDEN_SLOT)
        garden++;
    Orb made = {type, GARDEN_SLOT, .orbit = garden->orbit};
    OrbInputs inputs = {cosmos, system.location, &system.star,
                        planet_type_get(cosmos.content, type), INFINITY};
    orb_weigh(&made, &inputs);
    orb_form(&made, &inputs);
    made.life = planet_type_get(cosmos.content, type)->life > 0 ? LIFE_ANIMALS : LIFE_NONE;
    return likeness_in_full(cosmos, system.location, &system.star, &made);
}

static int usual_traits_of(const StarClass *class, const Star *star)
{
    int usual = 0;
    EACH(trait, class->traits)
        for (int i = 0; i < STAR_TRAITS; i++)
            if (star->traits[i].n == trait->n)
                usual += trait->weight >= PERCENT(40) ? 1 : -1;
    return usual;
}

void specimen_star(Orrery *orrery, Cosmos cosmos, StarClassId star_class, GalaxyPlace *place)
{
    Planetary system = {0};
    int best = INT32_MIN;
    for (int i = 0; i < STAR_TRIES; i++) {
        Location location = row_cell(cosmos, star_class, i);
        Star star = star_generate(cosmos, location);
        int merit = usual_traits_of(star_class_get(cosmos.content, star_class), &star);
        if (merit > best) {
            best = merit;
            system = (Planetary){location, star};
        }
    }
    star_find_companions(cosmos, system.location, &system.star, system.companions);
    *place = galaxy_place_of(cosmos, system.location);
    orrery_build_in_full(orrery, cosmos, &system);
}
