/* What threatens a settled world from outside its politics: the ground, its own smoke, and raids.
 */
#pragma once

#include "rules/tally.h"

/* The chance of a great quake in a month. */
Fixed planet_quake_risk(const State *state, PlanetId planet, Breakdown *why);

/* Points of bio rating gained in a year. */
Fixed planet_bio_change(const State *state, PlanetId planet, Breakdown *why);

/* The share of a raid's harm that is turned aside. */
Fixed planet_defence(const State *state, PlanetId planet, Breakdown *why);
