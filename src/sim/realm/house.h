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

/* The hatred that fear has stored up against a House comes out, among its vassals and its worlds.
 */
void house_vent_hatred(World *world, HouseId id, EventId cause);

/* It has been seen to lose: it is feared no longer, and its hatred comes out. */
void house_falter(World *world, HouseId id, EventId cause);

void house_gain_reputation(World *world, HouseId id, Fixed amount);

/* Makes a House the vassal of another on the customary terms, or sovereign, with a clean slate. The
 * caller reindexes. */
void house_swear(World *world, HouseId id, HouseId liege);

/* The same, told to everyone, and binding for the usual term. This reindexes. */
EventId house_take_oath(World *world, HouseId id, HouseId liege, EventId cause);

/* Ends its oath, and tells everyone. The vassal of a vassal stays in the realm, sworn to the liege
 * above. This reindexes. */
EventId house_set_free(World *world, HouseId id, EventId cause);

/* A House that was paid for its oath breaks it by obstructing while it binds. */
void house_take_stance(World *world, HouseId id, Stance stance, EventId cause);

/* Works out Power and popular support afresh. */
void houses_take_stock(World *world);

/* Loyalty and hatred move, and memories, fear and reputations fade. */
void vassals_judge(World *world);

/* Each gains its action points, and word of its treasury gets about. */
void houses_begin_month(World *world);
