/* What an empty world promises a colony, and an expedition. */
#pragma once

#include "rules/tally.h"

/* The crowns a month that a holder would have from the lode of a good there; 0 if none is known. */
Fixed lode_income(const State *state, PlanetId planet, Good good);

/* The crowns a month that a colony there would send its holder, on the mean of its first years. It
 * must have been surveyed, and its ore counts once it has been prospected. */
Fixed planet_prospects(const State *state, PlanetId planet, Breakdown *why);

/* The part of that which its settlers would pay, and a survey alone tells. */
Fixed planet_settlers_dues(const State *state, PlanetId planet, Breakdown *why);

/* The find that waits there for an expedition; NULL if there is none that is known. */
const Find *planet_mystery(const State *state, PlanetId planet);

/* The chance that an expedition under that leader succeeds. The world must have a mystery. */
Fixed expedition_chance(const State *state, PlanetId planet, CharacterId leader, Breakdown *why);

/* A project by which another realm would have that world or its find first; or none. */
ProjectId planet_rival_project(const State *state, HouseId house, PlanetId planet);
