/* What ships and great works take from a House's own worlds: build points, and goods in store. */
#pragma once

#include "rules/tally.h"

typedef struct Bill {
    Fixed of[Good_COUNT];
} Bill;

/* What a world has beyond next month's needs, and what a House's own worlds have together. */
Fixed colony_spare(const Colony *colony, Good good);
Fixed house_spare(const State *state, HouseId house, Good good);

/* The share of a bill that a House's holdings can spare, by the good that they have least of. */
typedef struct Provision {
    Fixed share;
    Good scarcest;
} Provision;

Provision house_provision(const State *state, HouseId house, const Bill *bill);

/* For ships of that price, and for that share of a project's work. */
Bill ships_bill(const State *state, HouseId house, Fixed crowns);
Bill project_bill(const State *state, HouseId house, ProjectKindId kind, Fixed share);

/* Slows work whose bill for the month cannot be met. Some always goes on, out of scrap. */
void tally_provision(Tally *pace, const State *state, HouseId house, const Bill *bill);

/* The crowns' worth of ships that a House's worlds can finish in a month, and one Force's share. */
Fixed house_yards(const State *state, HouseId house, Breakdown *why);
Fixed force_launches(const State *state, ForceId force, Breakdown *why);
