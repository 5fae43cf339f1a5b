#include "scene/known_orrery.h"

#include "scene/known_globe.h"

void known_orrery(Orrery *orrery, const Snapshot *snapshot, SystemId system)
{
    const State *state = &snapshot->state;
    const System *row = system_get(state, system);
    IdRange planets = system_planets(state, system);
    Planetary planetary = {
        .location = known_location(state, system),
        .star = {.star_class = row->star_class,
                 .radius = fixed_to_double(row->radius),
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
    orrery_build(orrery, (Cosmos){state->content, state_game(state)->sky_seed}, &planetary, globes);
}

double known_day(const Snapshot *snapshot)
{
    return state_game(&snapshot->state)->month * 365.25 / 12;
}
