/* Pacts are made, and run their term. */
#pragma once

#include "model/world.h"

/* Renews one that stands. A truce also calls off any strife between the two. */
void pact_make(World *world, HouseId house, HouseId other, PactKind kind, EventId cause);

/* Ends, both ways, every pact of a kind between two Houses. */
void pact_end(World *world, HouseId house, HouseId other, PactKind kind);

void pacts_run_out(World *world);
