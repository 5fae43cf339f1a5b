/* Aims: when one is offered, how far it has got, and the orders that take it up and give it up. */
#pragma once

#include "rules/orders/check.h"

/* A House's aim of that kind, whatever its status; or NULL. */
const Aim *aim_find(const State *state, HouseId house, AimKindId kind);
int house_aim_count(const State *state, HouseId house, AimStatus status);

const AimKind *aim_kind_of(const State *state, const Aim *aim);

/* Whether it names a House by its Head, and so outlasts that one. */
static inline bool aim_follows_house(const AimKind *kind)
{
    return kind->about == ABOUT_PERSON && circle_is_of_heads(kind->circle);
}

/* As it would stand if it were adopted now: with its start, its goal and its last month. */
Aim aim_begun(const State *state, Aim aim);

/* Whether the world calls for it, it is not done already, and there is time to do it. */
bool aim_arises(const State *state, const Aim *aim);

/* Where its gauge stands, and where it must come to. Feats are counted as they happen. */
Fixed aim_progress(const State *state, const Aim *aim);
Fixed aim_goal(const State *state, const Aim *aim);

/* The share of the way that it has come. */
Fixed aim_share_done(const State *state, const Aim *aim);

/* The month before which it does not count, however soon it is done. */
int aim_ripe_month(const State *state, const Aim *aim);

typedef enum AimFate { FATE_OPEN, FATE_FULFILLED, FATE_FAILED, FATE_VOID } AimFate;

/* Of one that is held. It is void once whom it names is gone. */
AimFate aim_fate(const State *state, const Aim *aim);

/* The standing that is lost by failing it or giving it up. */
Fixed aim_forfeit(const State *state, const Aim *aim);
