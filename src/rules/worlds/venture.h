/* The case for settling an empty world, and the finds that wait for an expedition. */
#pragma once

#include "base/arena.h"
#include "model/index.h"

typedef struct Venture {
    ProjectKindId project; /* that would settle it to most profit; none if no project could */
    Fixed cost, income;    /* in crowns; the second is a month's */
    Fixed years;           /* until it has repaid the cost; 0 if it never would */
    Fixed seats;           /* that it would bring in the Diet */
    bool is_mine;          /* it would be an outpost, which only works a lode */
} Venture;

/* The world must have been surveyed. */
Venture planet_venture(const State *state, HouseId house, PlanetId planet);

/* Every world where one is known to wait, the nearest to the House's capital first. */
PlanetIds house_mysteries(Arena *arena, const State *state, HouseId house);

/* Whether the House has an expedition there, or has ordered one. */
bool house_is_exploring(const State *state, HouseId house, PlanetId planet);
