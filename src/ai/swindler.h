/* A search for deals that pay one who means to keep no promise. Private to this layer. */
#pragma once

#include "model/snapshot.h"

/* Appends the best offers that hill-climbing on clauses finds this month, and the orders that go
 * back on earlier ones. */
void swindles_try(const Snapshot *snapshot, OrderList *orders);
