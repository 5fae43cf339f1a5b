/* The one-time changes that edicts and projects make. */
#pragma once

#include "model/world.h"

/* Who brought them about, where, and the event that tells of it. */
typedef struct Occasion {
    HouseId house;
    PlanetId planet;
    CharacterId administrator; /* none for an edict */
    EventId cause;
} Occasion;

/* In order. One that makes no sense for the planet as it then stands does nothing. If any founds a
 * colony, the caller reindexes. */
void outcomes_apply(World *world, Outcomes outcomes, Occasion occasion);
