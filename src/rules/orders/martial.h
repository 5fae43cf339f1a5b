/* The parts of orders' text that concern ships and war. Private to this folder. */
#pragma once

#include "rules/orders/naming.h"
#include "rules/orders/text.h"

/* NULL for a slot that is not one of these. */
const char *martial_slot_write(Arena *arena, const State *state, const Order *order, char slot,
                               Naming naming);
bool martial_slot_read(Arena *arena, const State *state, Order *order, char slot, const char *typed,
                       Error *error);
