/* What a House might do about its people, its offices and its matters. Private to this layer. */
#pragma once

#include "ai/gatherer.h"

void gather_at_court(Gatherer *gatherer);

/* Whether it is cheap, gives no offence and binds the House to nothing. */
bool is_small_kindness(const Action *action);
