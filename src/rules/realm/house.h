/* Houses: their strength, their money, and how they stand toward their liege. */
#pragma once

#include "rules/tally.h"

Fixed house_power(const State *state, HouseId id, Breakdown *why);

/* The support of all the people in its domain. */
Fixed house_popular_support(const State *state, HouseId id, Breakdown *why);
int64_t house_population(const State *state, HouseId house);

Fixed house_action_points(const State *state, HouseId id, Breakdown *why);

/* The House that a settled world looks to for attention: its holder's liege, or else its holder. So
 * a ruler has only its own worlds and its direct vassals' to mind, however large its realm. */
HouseId planet_overlord(const State *state, PlanetId planet);

/* Whether a House is its holder or its overlord. */
bool house_minds(const State *state, HouseId house, PlanetId planet);

/* What a vassal owes its liege this month, and whether it is holding that back. */
Fixed house_tribute(const State *state, HouseId id);
bool house_withholds_tribute(const State *state, HouseId id);

/* What its courtiers consume in a month. */
Fixed house_court_cost(const State *state, HouseId id, Breakdown *why);

/* Last month's, apart from what it chose to spend on orders. */
Fixed house_income(const State *state, HouseId id, Breakdown *why);

/* The stance to which its loyalty now brings it. A stance is not left for a hair's difference. */
Stance house_next_stance(const State *state, HouseId id);

/* Whether it dares join no league: its oath binds it, or its Head is its liege's prisoner. */
bool house_is_held(const State *state, HouseId id);

/* The chance that `subject`, or one of its members, turns down what `house` asks. */
Fixed house_refusal_chance(const State *state, HouseId house, HouseId subject);

/* The Power of a House and all who are sworn under it, willing or not. */
Fixed house_realm_power(const State *state, HouseId house);

/* The chance that an attacker of one strength beats a defender of another. It is for what is
 * settled without a battle. */
Fixed contest_odds(Fixed attack, Fixed defence);

typedef enum Rank { RANK_LANDLESS, RANK_MINOR, RANK_GREAT, RANK_ROYAL, RANK_IMPERIAL } Rank;

Rank house_rank(const State *state, HouseId id);

/* Its liege's vassals or, for a sovereign, all the sovereigns. It is among them. */
HouseIds house_peers(const State *state, HouseId house);
