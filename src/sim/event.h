/* Writing the chronicle and the series behind charts. */
#pragma once

#include "base/dice.h"
#include "model/world.h"

/* Gives the event its id and month, and appends it. */
EventId event_tell(World *world, Event event);

/* The same for what befalls a settled world, which its holder and those above it hear of. */
EventId planet_tell(World *world, PlanetId id, Event event);

/* Dice for this month, from the game's secret seed. */
Dice world_dice(const World *world, const char *purpose, int64_t entity);

/* Records this month's figures, and forgets what is old and routine. */
void history_record(World *world);
