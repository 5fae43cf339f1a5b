/* Ships, commanders and sieges. Private to this layer. */
#pragma once

#include "ai/gatherer.h"

void gather_for_war(Gatherer *gatherer);
