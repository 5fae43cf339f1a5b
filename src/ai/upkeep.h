/* Second thoughts on what is under way: teams, projects and edicts. Private to this layer. */
#pragma once

#include "ai/gatherer.h"

void gather_upkeep(Gatherer *gatherer);
