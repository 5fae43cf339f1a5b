/* Revolts and wars: what each is for, and who may begin one. */
#pragma once

#include "rules/orders/check.h"
#include "rules/war/muster.h"

/* The strife that a House has begun against `foe`, or its first if that is none; or NULL. */
const Strife *strife_of(const State *state, HouseId house, HouseId foe);

/* The House's strife in which the other is its foe or leads the defence: either can make peace. */
const Strife *strife_against(const State *state, HouseId house, HouseId other);

/* Why a House cannot begin one of any kind against another, if it cannot; and why not this one. */
RefusalKind strife_check(const State *state, HouseId house, HouseId foe);
Refusal strife_allowed(const State *state, const Strife *strife);

/* Whether vassals could rise for it. */
bool aim_is_of_rebels(WarAim aim);

/* Whether a vassal rises by it against its liege, and whether a sovereign claims another's throne.
 */
bool strife_is_revolt(const State *state, const Strife *strife);
bool strife_is_foreign_claim(const State *state, const Strife *strife);

/* Whether a claim or an affront stands behind it. */
bool strife_has_grounds(const State *state, const Strife *strife);

/* The world that its House would forfeit by losing, if any. */
PlanetId strife_forfeit(const State *state, const Strife *strife);

/* How much the House that begins it craves its prize, or a throne that it is a step toward. */
Fixed strife_longing(const State *state, const Strife *strife);

/* Of an order to attack. Its foe is none if nobody holds the world. */
Strife attack_strife(const State *state, const Order *order);

/* Whether a sovereign may claim another's throne: by a claim, or at the head of the league against
 * that one. */
RefusalKind foreign_claim_check(const State *state, HouseId house, HouseId foe);

/* The month from which a claimant may do so at any Power; and until then, or with no claim, the
 * most Power that the realm of `foe` may have. */
int thrones_fall_open(const State *state);
Fixed throne_war_limit(const State *state, HouseId house, HouseId foe);

/* Whether a House is one of the vassals who rise against the foe: those in league, and the leader's
 * allies among the discontented. */
bool strife_has_rebel(const State *state, const Strife *strife, HouseId id);
