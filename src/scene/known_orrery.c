#include "scene/known_orrery.h"

#include "scene/known_globe.h"

/* Where the row has no spectrum, a likely star is drawn, and left unnamed. */
static void find_companions(Planetary *planetary, Cosmos cosmos, const System *row)
{
    const Name *spectra[MOST_COMPANIONS] = {&row->companion_spectrum,
                                            &row->second_companion_spectrum};
    star_find_companions(cosmos, planetary->location, &planetary->star, planetary->companions);
    for (int i = 0; i < MOST_COMPANIONS; i++) {
        if (spectra[i]->text[0])
            star_typical(cosmos.content, spectra[i]->text, &planetary->companions[i]);
        planetary->companions[i].spectrum = *spectra[i];
    }
}

void known_orrery(Orrery *orrery, const Snapshot *snapshot, SystemId system)
{
    const State *state = &snapshot->state;
    const System *row = system_get(state, system);
    IdRange planets = system_planets(state, system);
    Planetary planetary = {
        .location = known_location(state, system),
        .star = {.star_class = row->star_class,
                 .mass = fixed_to_double(row->mass),
                 .radius = fixed_to_double(row->radius),
                 .luminosity = fixed_to_double(row->luminosity),
                 .age = fixed_to_double(row->age),
                 .temperature = row->temperature,
                 .companions = row->companions,
                 .traits = {row->trait, row->second_trait}},
        .count = MIN(planets.count, ORRERY_PLANETS),
    };
    Globe globes[ORRERY_PLANETS];
    for (int i = 0; i < planetary.count; i++) {
        planetary.orbs[i] = known_orb(state, (PlanetId){planets.first + i});
        globes[i] = known_globe(snapshot, (PlanetId){planets.first + i});
    }
    Cosmos cosmos = {state->content, state_game(state)->sky_seed};
    find_companions(&planetary, cosmos, row);
    orrery_build(orrery, cosmos, &planetary, globes);
}

double known_day(const Snapshot *snapshot)
{
    return state_game(&snapshot->state)->month * 365.25 / 12;
}
