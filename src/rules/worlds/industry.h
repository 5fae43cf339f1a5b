/* A settled world's industries: whom they employ, what they pay, make and need in a month. */
#pragma once

#include "rules/tally.h"

/* The people whom an industry has work for, and those of them who are at it. */
int64_t industry_posts(const State *state, PlanetId planet, Profession profession);
int64_t industry_staff(const State *state, PlanetId planet, Profession profession);

int64_t planet_posts(const State *state, PlanetId planet);

/* The share of its people who have no post. */
Fixed planet_unemployment(const State *state, PlanetId planet);

/* Crowns for each million: more where posts stand empty, and less where people wait for one. */
Fixed industry_wage(const State *state, PlanetId planet, Profession profession, Breakdown *why);

/* What a terrain does for a profession's work. */
static inline Fixed terrain_factor(const Terrain *terrain, Profession profession)
{
    switch (profession) {
    case PROFESSION_FARMER:
        return terrain->farming;
    case PROFESSION_MINER:
        return terrain->mining;
    case PROFESSION_ENGINEER:
        return terrain->manufacturing;
    case PROFESSION_TECHNICIAN:
    case PROFESSION_MERCHANT:
    case PROFESSION_SCHOLAR:
    case PROFESSION_CLERK:
        break;
    }
    return FIXED_ONE;
}

/* The stat that tells what an industry makes. */
Stat industry_stat(Profession profession);

Fixed planet_farming(const State *state, PlanetId planet, Breakdown *why);
Fixed planet_mining(const State *state, PlanetId planet, Breakdown *why);
Fixed planet_energy(const State *state, PlanetId planet, Breakdown *why);
Fixed planet_building(const State *state, PlanetId planet, Breakdown *why);
Fixed planet_commerce(const State *state, PlanetId planet, Breakdown *why);
Fixed planet_science(const State *state, PlanetId planet, Breakdown *why);

Fixed planet_makes(const State *state, PlanetId planet, Good good, Breakdown *why);
void planet_output(const State *state, PlanetId planet, Fixed output[Good_COUNT]);

/* The same with no strike, shortage, edict or Gale: what can be planned on. */
void planet_steady_output(const State *state, PlanetId planet, Fixed output[Good_COUNT]);

Fixed planet_need(const State *state, PlanetId planet, Good good, Breakdown *why);

/* Before any effect. */
Fixed planet_steady_need(const State *state, PlanetId planet, Good good);

/* How much the stock of a good rose last month. */
Fixed colony_stock_change(const Colony *colony, Good good);

/* How much of a good it went without last month. */
static inline Fixed colony_unmet(const Colony *colony, Good good)
{
    return colony->shortage[good] ? colony->needed[good] - colony->used[good] : 0;
}

/* What its richness in energy or an ore does to the yield. It must have been prospected. */
Fixed planet_richness(const State *state, PlanetId planet, Good good);

/* Whether it is known to be one of the few that are rich in heavy or rare ore. */
bool planet_has_lode(const State *state, PlanetId planet, Good good);
