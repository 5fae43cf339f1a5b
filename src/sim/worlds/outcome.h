/* The changes that edicts and projects make once, or once a month. */
#pragma once

#include "model/world.h"

/* Who brought them about, where, and the event that tells of it. */
typedef struct Occasion {
    HouseId house;
    PlanetId planet;
    CharacterId administrator; /* none for an edict */
    DesignationId designation; /* the one that the order named */
    Fixed strength;            /* scales the goodwill and the goods that they bring */
    bool by_viceroy;           /* who then gets the thanks */
    EventId cause;
} Occasion;

/* In order. One that makes no sense for the planet as it then stands does nothing. Worlds may be
 * settled or abandoned: see sim/worlds/holding.h. */
void outcomes_apply(World *world, Outcomes outcomes, Occasion occasion);
