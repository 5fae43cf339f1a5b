/* Forces are raised, fitted, led, paid for, mended and lost. */
#pragma once

#include "model/world.h"

/* Adds a Force with no ships yet, lying at its station, to its House's blueprint. The caller gives
 * it ships, and reindexes. */
ForceId force_found(World *world, HouseId house, ShipDesignId design, SystemId station);

/* Ships of its usual design, for the first Force that has those, or else a new one at its capital.
 * It reindexes. */
void house_gain_ships(World *world, HouseId house, int ships);

/* Takes a `share` from its sound hulls. Of that, a share `sunk` is ships that are lost for good,
 * and the rest is damage. Returns the ships lost. The caller reindexes. */
int force_suffer(World *world, ForceId id, Fixed share, Fixed sunk);

/* Its commander goes home; a ruler, to the capital. The caller reindexes. */
void force_relieve(World *world, ForceId id);
void force_dissolve(World *world, ForceId id);

/* Gives each landed House its first Force, and a commander for it. */
void forces_found(World *world);

/* Works out anew the might and speed of ships whose House's rules for them are not those `before`.
 */
void forces_follow_rules(World *world, const HouseRulesets *before);

/* Upkeep, launches and repairs. */
void forces_maintain(World *world);

/* The caller reindexes. */
void force_hand_over(World *world, ForceId id, HouseId to);

/* It goes over to another House with one who commands it, which is told. This reindexes. */
void force_defect(World *world, ForceId id, HouseId to, CharacterId commander, EventId cause);
