#include "sim/war/drift.h"

#include "rules/war/drift.h"
#include "sim/event.h"
#include "sim/parallel.h"

/* A storm is news only where people live. */
static EventId tell_of_storm(World *world, SystemId system)
{
    const State *state = &world->state;
    EACH_ID(PlanetId, id, system_planets(state, system))
        if (planet_get(state, id)->holder.n)
            return event_tell(world,
                              (Event){OF_KIND(storm, .system = system), .audience = AUDIENCE_LIEGES,
                                      .cause = state_game(state)->gale,
                                      .house = planet_get(state, id)->holder, .planet = id});
    return (EventId){0};
}

void drift_advance(World *world)
{
    const State *state = &world->state;
    Weather weather = weather_in(state, state_game(state)->month);
    EACH_AT_ONCE(i, state_count(state, TABLE_SYSTEM), world) {
        SystemId id = {i + 1};
        const System *system = system_get(state, id);
        Sea *sea = sea_edit(world, id);
        Current current = weather_current(&weather, system->x, system->y);
        sea->pressure = weather_pressure(&weather, system->x, system->y);
        sea->current_x = current.x;
        sea->current_y = current.y;
    }
    EACH_ID(SystemId, id, state_ids(state, TABLE_SYSTEM)) {
        Sea *sea = sea_edit(world, id);
        if (!sea_is_stormy(state, id))
            sea->storm = (EventId){0};
        else if (!sea->storm.n && weather.month)
            sea->storm = tell_of_storm(world, id);
    }
}
