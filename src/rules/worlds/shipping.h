/* The lanes by which a domain is supplied, and the systems at which it could be cut off. */
#pragma once

#include "base/arena.h"
#include "rules/worlds/passage.h"

/* One lane, in the direction that supplies take. */
typedef struct Leg {
    SystemId from, to;
    Fixed worth;     /* of the cargoes now on their way by it, at the usual prices */
    bool is_held_up; /* something stops convoys at either end of it */
} Leg;

/* A system that supplies must pass, and that another House holds or something obstructs. */
typedef struct Chokepoint {
    SystemId system;
    PlanetId gate; /* another House's world there, a hub for choice; or none */
    Choke choke;
    int worlds;  /* that are supplied through it */
    Fixed worth; /* as for a leg */
} Chokepoint;

typedef SPAN(Leg) Legs;
typedef SPAN(Chokepoint) Chokepoints;

typedef struct Shipping {
    Legs legs;
    Chokepoints chokepoints; /* the most obstructed first, and then the busiest */
} Shipping;

/* It follows the way from each world's hub, and that of each convoy that is due. */
Shipping house_shipping(Arena *arena, const State *state, HouseId house);
