#include "rules/worlds/distance.h"

static Fixed square(Fixed value)
{
    return fixed_mul(value, value);
}

Fixed system_distance_squared(const State *state, SystemId a, SystemId b)
{
    const System *from = system_get(state, a), *to = system_get(state, b);
    return square(from->x - to->x) + square(from->y - to->y) + square(from->z - to->z);
}

Fixed planet_distance(const State *state, PlanetId a, PlanetId b)
{
    return fixed_sqrt(
        system_distance_squared(state, body_get(state, a)->system, body_get(state, b)->system));
}
