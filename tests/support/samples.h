/* Orders, events, clauses and outcomes of any kind, filled in from their descriptors. */
#pragma once

#include "support/realm.h"

/* Gives each argument a value that is in range, is not zero, and unlike its neighbours' where it
 * can be. A number is whole as a player sees it, and a name is "pay". */
void arguments_fill(const State *state, Fields arguments, void *row);

/* These want a realm that realm_fill_politics() has filled. */

/* Of Aurel's. It is well formed, but may well be refused. */
Order sample_order(const Realm *realm, OrderKind kind);

/* Between Aurel and Varga, on Fief, about Cal Okoro. */
Event sample_event(const Realm *realm, EventKind kind);

Clause sample_clause(const Realm *realm, ClauseKind kind);

/* Fails unless two rows of a table agree in every field that their kind has. */
void assert_same_fields(TableId table, const void *row, const void *other);
