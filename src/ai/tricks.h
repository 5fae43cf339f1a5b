/* The cheapest ways to seem to rule well, which the rules should not reward. Private to this layer.
 */
#pragma once

#include "model/snapshot.h"

/* Appends orders that give every post to kin, flatter without end, and spread terror in the last
 * months before the Diet decides. */
void tricks_play(const Snapshot *snapshot, OrderList *orders);

/* Whether an order would undo them. */
bool tricks_forbid(const Snapshot *snapshot, const Order *order);
