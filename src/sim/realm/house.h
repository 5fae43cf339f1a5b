/* Houses remember, take stock of their strength, and judge their liege. */
#pragma once

#include "model/world.h"

/* Adds a deed to a House's memory. `deed.weight` is what it is worth when new. */
void house_remember(World *world, Deed deed);

/* The same for each House sworn directly to `deed.toward`, but for `deed.house`. */
void vassals_remember(World *world, Deed deed);

/* Forgets every deed of a kind that a House holds toward another. */
void house_forget(World *world, HouseId id, HouseId toward, DeedKind kind);

void house_gain_fear(World *world, HouseId id, Fixed amount);

/* Makes a House the vassal of another on the customary terms, or sovereign, with a clean slate. The
 * caller reindexes. */
void house_swear(World *world, HouseId id, HouseId liege);

void house_take_stance(World *world, HouseId id, Stance stance, EventId cause);

/* Works out Power and popular support afresh. */
void houses_take_stock(World *world);

/* Loyalty moves, and memories and fear fade. */
void vassals_judge(World *world);
void houses_gain_points(World *world);
