/* What a House's scholars should aim at. Private to this layer. */
#pragma once

#include "ai/gatherer.h"

/* Call it last: the options gathered so far show what presses on the House. */
void gather_research(Gatherer *gatherer);
