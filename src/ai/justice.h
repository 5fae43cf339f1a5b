/* What a liege might do about its vassals' feuds and its league's demand. Private to this layer. */
#pragma once

#include "ai/gatherer.h"

void gather_as_liege(Gatherer *gatherer);
