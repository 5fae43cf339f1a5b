#include "rules/worlds/constellation.h"

SystemIds constellation_systems(Arena *arena, const State *state, ConstellationId id)
{
    ARRAY(SystemId) found = {0};
    EACH_ID(SystemId, system, state_ids(state, TABLE_SYSTEM))
        if (SAME(system_get(state, system)->constellation, id))
            ARRAY_PUSH(&found, system);
    SystemIds systems = ARRAY_KEEP(SystemIds, arena, &found);
    ARRAY_FREE(&found);
    return systems;
}
