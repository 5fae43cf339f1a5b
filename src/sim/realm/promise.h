/* Promises are kept or broken, and debts are collected. */
#pragma once

#include "model/world.h"

/* One that is given no `due` month gets the usual term. */
void promise_make(World *world, Promise promise);

/* Notes that a House has given an office to a member of another. */
void promise_keep_office(World *world, HouseId house, HouseId other);

/* A House goes back on a pledge of its votes, or on an oath that still binds it, and owes back what
 * it was paid. Each does nothing if there is none. */
void house_break_pledge(World *world, HouseId id, EventId cause);
void house_break_oath(World *world, HouseId id, EventId cause);

/* Crowns that are due are paid, as far as the treasury has them. */
void promises_fall_due(World *world);

/* Creditors take their share of a defaulter's treasury, before it can be spent. */
void debts_collect(World *world);

/* It has cast another vote than the one that it was paid for. */
void house_break_ballot(World *world, const Ballot *ballot, EventId cause);

/* Ends a pact that its House gave by that clause, which then owes back its price. NULL is none. */
void house_break_pact(World *world, const Pact *pact, ClauseKind given, EventId cause);
