/* Revolts and conquests: who may begin one. */
#pragma once

#include "rules/orders/check.h"
#include "rules/war/muster.h"

/* The strife that a House has begun, against `foe` unless that is none; or NULL. */
const Strife *strife_of(const State *state, HouseId house, HouseId foe);

/* The House's strife, if the other is its foe or leads the defence: either can make peace. */
const Strife *strife_against(const State *state, HouseId house, HouseId other);

/* Why a House cannot begin one against another, if it cannot. */
RefusalKind strife_check(const State *state, HouseId house, HouseId foe);

/* The vassals who have banded against a House. */
typedef struct League {
    HouseId leader; /* the strongest that is no seat, for a seat decides for itself; may be none */
    Fixed strength;
} League;

League house_league_against(const State *state, HouseId liege);

/* What a House's league would fight for under this leader. */
Aim house_aim(const State *state, HouseId leader);

/* How much the House that begins it craves its prize. */
Fixed strife_longing(const State *state, const Strife *strife);

/* Of an order to attack a holding. */
Strife attack_strife(const State *state, const Order *order);

/* Whether a sovereign may claim another's throne, at the head of the league against that one. */
RefusalKind foreign_claim_check(const State *state, HouseId house, HouseId foe);

bool strife_is_foreign_claim(const State *state, const Strife *strife);

/* Whether a House is one of the vassals who rise against the foe. */
bool strife_has_rebel(const State *state, const Strife *strife, HouseId id);
