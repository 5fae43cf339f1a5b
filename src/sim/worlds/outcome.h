/* The changes that edicts, projects, actions and matters make. */
#pragma once

#include "model/world.h"

/* Who brought them about, where, and the event that tells of it. */
typedef struct Occasion {
    HouseId house;
    PlanetId planet;       /* may be none, as may the next */
    CharacterId character; /* a project's administrator, or whom an action or a matter concerns */
    DesignationId designation; /* the one that the order named */
    Fixed strength;            /* scales the goodwill, goods and fear that they bring */
    bool by_viceroy;           /* who then gets the thanks */
    ActionId action;           /* by which it is remembered, as is the next */
    MatterKindId matter;
    EventId cause;
    Fixed worn;       /* the share of any prestige that is lost by repetition */
    bool is_incident; /* of a scenario */
} Occasion;

/* In order. One that makes no sense for the planet as it then stands does nothing. Any of them may
 * rebuild the index, and leave edicts to be reviewed and provinces to be drawn. */
void outcomes_apply(World *world, Outcomes outcomes, Occasion occasion);
