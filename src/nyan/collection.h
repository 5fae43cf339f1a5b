/* Sets, ordered sets and dicts. A dict's keys are its elements. Results lie in the arena. */
#pragma once

#include "nyan/database.h"

/* Makes a collection of `count` elements or pairs, dropping repeats in place. An ordered set keeps
 * the last of each, and the other kinds the first. */
NyanValue nyan_collection_of(NyanKind kind, NyanValue *items, int count);

/* Union, removal or intersection. The result is of the left's kind. */
NyanValue nyan_collection_combine(NyanValue left, Operator operation, NyanValue right,
                                  Arena *arena);

/* Items for each element: two in a dict, otherwise one. */
size_t nyan_collection_stride(NyanKind kind);
