/* Carrying out what two Houses have agreed. */
#pragma once

#include "model/world.h"
#include "rules/realm/deal.h"

/* The clause by which an offer is known: its first that is not mere money. */
ClauseKind deal_chief_clause(const Deal *deal);

/* Tells an event of the two Houses. */
EventId deal_tell(World *world, Event event, const Deal *deal, EventId cause);

/* If it can no longer be done, that is told instead. */
void deal_conclude(World *world, const Deal *deal, EventId cause);
