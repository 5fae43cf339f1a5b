/* The text form of an offer's clauses: "give crowns 300; ask fealty; ask tribute 10%". */
#pragma once

#include "base/error.h"
#include "rules/orders/text.h"
#include "rules/realm/deal.h"

const char *clauses_write(Arena *arena, const State *state, const Deal *deal, Naming naming);

/* Fills in the clauses of a deal, and leaves its Houses alone. */
bool clauses_parse(Arena *arena, const State *state, const char *text, Deal *deal, Error *error);

/* Each kind for people to read: "crowns SUM, holding PLANET, fealty, ...". */
const char *clauses_usage(Arena *arena);
