#include "rules/sight.h"

const Survey *house_survey(const State *state, HouseId house, SystemId system)
{
    EACH(survey, house_surveys(state, house))
        if (SAME(survey->system, system))
            return survey;
    return NULL;
}

static bool has_agents(const State *state, const Survey *survey)
{
    return survey && survey->intel_until > state_game(state)->month;
}

bool house_has_agents(const State *state, HouseId house, PlanetId planet)
{
    return has_agents(state, house_survey(state, house, body_get(state, planet)->system));
}

Sight planet_sight(const State *state, HouseId viewer, PlanetId id)
{
    const Planet *planet = planet_get(state, id);
    if (!viewer.n)
        return planet->holder.n ? SIGHT_OWNER : SIGHT_GEOLOGY;
    if (house_commands(state, viewer, planet->holder))
        return house_sight(state, viewer, planet->holder);
    const Survey *survey = house_survey(state, viewer, body_get(state, id)->system);
    if (planet->holder.n && has_agents(state, survey))
        return SIGHT_LIEGE;
    if (planet->colony.n)
        return SIGHT_GEOLOGY;
    return survey ? scan_sight(survey->scan) : SIGHT_PUBLIC;
}

Sight house_sight(const State *state, HouseId viewer, HouseId house)
{
    if (!viewer.n || SAME(viewer, house))
        return SIGHT_OWNER;
    return house_commands(state, viewer, house) ? SIGHT_LIEGE : SIGHT_PUBLIC;
}
