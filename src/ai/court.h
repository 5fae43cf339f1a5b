/* What a House might do about its people, its offices and its matters. Private to this layer. */
#pragma once

#include "ai/gatherer.h"

void gather_at_court(Gatherer *gatherer);
