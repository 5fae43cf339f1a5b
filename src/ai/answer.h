/* Answering the offers and the writs that wait. Private to this layer. */
#pragma once

#include "model/snapshot.h"
#include "rules/orders/check.h"

/* Appends the answers, and returns what they cost. An order to decline follows each to accept, for
 * when a better offer has been given the same thing. */
Price answers_give(const Snapshot *snapshot, OrderList *orders);
