/* What is true of every sound world. A loaded save must pass before any rule reads it. */
#pragma once

#include "base/error.h"
#include "model/index.h"

/* Ranges, references and order, from the descriptors; and that no oaths run in a circle. Needs no
 * index, and passing it makes one safe to build. */
bool invariants_check_rows(const State *state, Error *error);

/* How the rows bear on one another. */
bool invariants_check_relations(const State *state, Error *error);
