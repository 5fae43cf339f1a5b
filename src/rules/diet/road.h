/* Where the votes that a sovereign lacks could come from. */
#pragma once

#include "model/index.h"

typedef enum RoadKind {
    ROAD_OATH,   /* of a House in another realm, or of a whole realm */
    ROAD_THRONE, /* that it has a claim to */
    ROAD_PLEDGE,
    ROAD_COURTSHIP, /* of a foreign House, by its regard */
    ROAD_LOYALTY,   /* of a vassal */
    ROAD_SUPPORT,   /* on `count` worlds, of which `planet` has the most to give */
    ROAD_COLONIES,  /* on `count` worlds, of which `planet` is the best */
    ROAD_CLAIM,
    ROAD_STANDING,
    ROAD_COUNT
} RoadKind;

typedef struct RoadStep {
    RoadKind kind;
    HouseId house;
    PlanetId planet;
    int count;
    Fixed votes; /* that it would be likely to bring */
    Fixed odds;  /* of a war for it today, if it is an oath or a throne */
} RoadStep;

typedef ARRAY(RoadStep) Road;

/* Greatest first, with no House counted twice; empty for a vassal. The caller frees it. */
Road crown_road(const State *state, HouseId house);
