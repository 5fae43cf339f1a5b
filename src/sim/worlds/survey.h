/* What Houses learn of the systems round them. */
#pragma once

#include "model/world.h"

/* Raises what a House knows of a system to at least this, with no report. */
void house_learn(World *world, HouseId house, SystemId system, Scan scan);

/* The same by a survey, which reports the best empty world there and any life. */
void house_scan(World *world, HouseId house, SystemId system, Scan scan, EventId cause);

/* Has its agents report on a system's settled worlds for this many months more. */
void house_place_agents(World *world, HouseId house, SystemId system, int months);

/* Each quarter, Houses with eyes abroad renew their agents at the capital of every other realm. */
void agents_watch_capitals(World *world);
