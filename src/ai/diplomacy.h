/* What a House might offer to others, accept from them, or take. Private to this layer. */
#pragma once

#include "ai/gatherer.h"

void gather_abroad(Gatherer *gatherer);

/* For a player: the offers that wait, and that the AI would accept in their place. */
void gather_replies(Gatherer *gatherer);
