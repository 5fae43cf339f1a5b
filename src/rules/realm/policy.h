/* Standing policies: what a player has done every month without ordering it. */
#pragma once

#include "model/index.h"

/* Once this month's orders are carried out. */
bool house_keeps_policy(const State *state, HouseId house, Policy policy);
bool house_has_policies(const State *state, HouseId house);

/* What it has ordered for one this month, or NULL. */
const Order *policy_ordered(const State *state, HouseId house, Policy policy);

/* The order that keeps one, or drops it. */
static inline Order policy_order(HouseId house, Policy policy, bool keep)
{
    return keep ? ORDER(house, keep, .policy = policy) : ORDER(house, drop, .policy = policy);
}

/* The action points that it has and could not carry into next month. */
int house_spare_points(const State *state, HouseId house);

/* Whether envoys can answer it: a plain offer from the AI that would be a loss, or that asks for
 * nothing but trade. */
bool offer_is_routine(const State *state, const Offer *offer);
