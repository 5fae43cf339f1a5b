/* Claims, the feuds that they make, and the orders that lay them and rule on them. */
#pragma once

#include "rules/orders/check.h"

ClaimSpan house_claims(const State *state, HouseId house);

/* The House's claim to a world or to its viceroyalty, or NULL. */
const Claim *claim_to(const State *state, HouseId house, Right right, PlanetId planet);

/* Its claim to another's place, or NULL. */
const Claim *throne_claim(const State *state, HouseId house, HouseId other);

/* Its oldest claim of any kind against another, or NULL; and the same either way. */
const Claim *claim_against(const State *state, HouseId house, HouseId other);
const Claim *houses_feud(const State *state, HouseId a, HouseId b);

/* Whether it is the one that a ruling between its two Houses would settle. */
bool claim_is_next(const State *state, const Claim *claim);

/* The month from which it is cause for war, and whether that has come. False for NULL. */
int claim_ripens(const State *state, const Claim *claim);
bool claim_is_ripe(const State *state, const Claim *claim);

/* Whether a House stands above both parties, and so could rule on it. */
bool claim_is_before(const State *state, const Claim *claim, HouseId judge);

/* What an order to contest would lay; its `other` is none if nobody has the thing. */
Claim contest_claim(const State *state, const Order *order);

/* What a ruling would do to the loyalty of the House that loses it. */
Fixed ruling_offence(const State *state, const Claim *claim, HouseId loser);

bool claim_is_within_realm(const State *state, const Claim *claim);
