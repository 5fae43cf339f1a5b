/* What a Force is worth and costs, and the orders that it can be given. */
#pragma once

#include "rules/orders/check.h"
#include "rules/tally.h"
#include "rules/war/combat.h"

/* Its sound ships: two at half their hull are one. */
Fixed force_sound_ships(const Force *force);
Fixed force_strength(const Force *force);
Fixed house_fleet_strength(const State *state, HouseId house);

/* Crowns a month. A landed vassal's household keeps the first few ships of its first Force. */
Fixed force_upkeep(const State *state, ForceId id);

/* Whether clouds or a haven hide it from all but its own House and those above that. It needs the
 * true state. */
bool force_is_hidden(const State *state, const Force *force);

/* Whether it lies at a system, and is not on its way from there. False if that is unknown. */
bool force_lies_at(const Force *force, SystemId system);

/* A world there, of its House's realm and under no siege, whose yards would serve it; or none. */
PlanetId force_port(const State *state, const Force *force, SystemId system);

/* Whether its House's Head commands it. */
bool force_bears_ruler(const State *state, const Force *force);

Ship force_ship(const State *state, const Force *force);

/* Light years a month, in still water, with the route of its withdrawal. */
Fixed ship_speed(const War *figures, Ship ship, const int plan[Stage_COUNT]);

/* The strength of the guns that hold a settled world's orbit. */
Fixed planet_batteries(const State *state, PlanetId planet, Breakdown *why);

Price force_order_price(const State *state, const Order *order);

/* The ships that a House has, and those that its own worlds can keep at the usual upkeep. */
int house_ships(const State *state, HouseId house);
int house_berths(const State *state, HouseId house);

/* The strength that a vassal's oath has it keep against a Gale, and that which it keeps, counting
 * ships that are damaged or on order as whole. */
Fixed vassal_strength_owed(const State *state, HouseId id);
Fixed house_strength_kept(const State *state, HouseId house);
bool vassal_is_short(const State *state, HouseId house);
