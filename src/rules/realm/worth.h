/* What worlds, vassals and wars are worth to a House, in crowns, by what all can see. */
#pragma once

#include "model/index.h"

/* The crowns that a House's pride counts as one point. Ten points are about a small favour. */
Fixed house_point_price(const State *state, HouseId house);

/* To anyone; and to a House that would gain it or lose it. */
Fixed world_worth(const State *state, PlanetId planet);
Fixed world_gain(const State *state, HouseId house, PlanetId planet);
Fixed world_loss(const State *state, HouseId house, PlanetId planet);

/* To its liege: a whole share of a vassal's tribute, or of its levy, and the vassal on the
 * customary terms. */
Fixed tribute_worth(const State *state, HouseId vassal);
Fixed levy_worth(const State *state, HouseId vassal);
Fixed vassal_worth(const State *state, HouseId vassal);

/* What a strife would bring the House that begins it, and what losing it would cost that House. */
Fixed strife_prize(const State *state, const Strife *strife);
Fixed strife_stake(const State *state, const Strife *strife);

/* The one against the other, at those odds. */
Fixed strife_worth(const State *state, const Strife *strife, Fixed odds);

/* What any war costs a House. */
Fixed war_cost(const State *state, HouseId house);

Fixed claim_prize(const State *state, const Claim *claim);

/* The Power of one House and its vassals as a multiple of another's. */
Fixed strength_ratio(const State *state, HouseId house, HouseId to);

/* Whom a House has most to fear: one that attacks it, has a claim on it or leads the Diet. */
typedef struct Danger {
    HouseId from;
    Fixed level; /* from none, to all for one that is twice as strong */
} Danger;

Danger house_danger(const State *state, HouseId house);

/* What the lodes of a world would be worth to a House, beyond their price, as its realm lacks their
 * ore. */
Fixed lode_relief(const State *state, HouseId house, PlanetId planet);
