/* Pacts run their term, and promises are kept or broken. */
#pragma once

#include "model/world.h"

/* Renews one that stands. A truce also calls off any strife between the two. */
void pact_make(World *world, HouseId house, HouseId other, PactKind kind, EventId cause);

/* Ends, both ways, every pact of a kind between two Houses. */
void pact_end(World *world, HouseId house, HouseId other, PactKind kind);

/* One that is given no `due` month gets the usual term. */
void promise_make(World *world, Promise promise);

/* Notes that a House has given an office to a member of another. */
void promise_keep_office(World *world, HouseId house, HouseId other);

void pacts_fall_due(World *world);
