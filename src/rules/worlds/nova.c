#include "rules/worlds/nova.h"

#include "rules/worlds/hazard.h"

static bool erupts(const Content *content, StarTraitId trait)
{
    return trait.n && star_trait_get(content, trait)->erupts;
}

NovaPhase nova_phase(const State *state, SystemId id)
{
    const System *system = system_get(state, id);
    const Sea *sea = sea_get(state, id);
    if (sea->nova.n)
        return sea->eruption > state_game(state)->month ? NOVA_STIRRING : NOVA_SHELL;
    if (!erupts(state->content, system->trait) && !erupts(state->content, system->second_trait))
        return NOVA_NONE;
    return system->companions ? NOVA_QUIET : NOVA_STARVED;
}

int nova_clears(const State *state, SystemId id)
{
    return sea_get(state, id)->eruption + state->content->novas.shell_months;
}

Fixed nova_deaths(const State *state, PlanetId planet)
{
    return fixed_mul(content_at(state, planet)->novas.deaths,
                     FIXED_ONE - planet_defence(state, planet, NULL));
}
