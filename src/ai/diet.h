/* What a House might move in the Diet, whom it might sway, and what it might defy. Private to this
 * layer. */
#pragma once

#include "ai/gatherer.h"

void gather_at_diet(Gatherer *gatherer);
