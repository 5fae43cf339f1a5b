/* What answers a House's gravest danger. Private to this layer. */
#pragma once

#include "ai/gatherer.h"
#include "rules/realm/peril.h"

/* Adds the answers that a House would not think of in its ordinary course. */
void gather_remedies(Gatherer *gatherer, const Peril *peril);

bool option_answers(const State *state, const Peril *peril, const Counsel *option);
