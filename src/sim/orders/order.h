/* Giving orders, taking them back, and carrying them out when the month ends. */
#pragma once

#include "model/world.h"

/* Pays for an order that order_check() allows, and records the intent. Nothing else changes. */
void order_apply(World *world, Order order);

typedef enum Undoing {
    UNDO_DONE,
    UNDO_NO_ORDER,
    UNDO_FINAL,  /* such an order cannot be taken back */
    UNDO_NEEDED, /* a later one could not be given without it */
} Undoing;

/* Refunds and forgets a House's intent at that place, from 0. The world is then as if the others
 * alone had been given. */
Undoing order_undo(World *world, HouseId id, int place);

/* Lieges go before their vassals, and the realm that goes first rotates. An order that can no
 * longer be carried out gets its crowns back, and an event. */
void orders_resolve(World *world);
