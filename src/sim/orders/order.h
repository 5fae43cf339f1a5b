/* Giving orders, taking them back, and carrying them out when the month ends. */
#pragma once

#include "model/world.h"

/* Pays for an order that order_check() allows, and records the intent. Nothing else changes. */
void order_apply(World *world, Order order);

/* Refunds and forgets a House's latest intent. False if it has none. */
bool order_undo(World *world, HouseId house);

/* Lieges go before their vassals, and the realm that goes first rotates. An order that can no
 * longer be carried out gets its crowns back, and an event. */
void orders_resolve(World *world);
