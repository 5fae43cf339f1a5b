/* Sharing out the Diet's seats, as a month ends and as an older save is opened. */
#pragma once

#include "model/world.h"
#include "rules/diet/seats.h"

/* Gives every House its voice and its seats. */
Electorate diet_apportion(World *world);
