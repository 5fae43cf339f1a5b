/* What a convoy meets on its way along the lanes. */
#pragma once

#include "rules/tally.h"

#define OBSTACLE_CHOICES(X)          \
    X(OBSTACLE_NONE, "none")         \
    X(OBSTACLE_STORM, "storm")       \
    X(OBSTACLE_BLOCKADE, "blockade") \
    X(OBSTACLE_CLOSURE, "closure")
DECLARE_CHOICES(Obstacle, OBSTACLE_CHOICES);

/* The worst thing on a way. A blockade or a closure is `by` a House, at one of the system's worlds.
 */
typedef struct Choke {
    Obstacle obstacle;
    Fixed share; /* of the convoys that get past */
    SystemId system;
    PlanetId planet;
    HouseId by;
} Choke;

enum { TOLLGATE_LIMIT = 3 };

typedef struct Passage {
    Fixed months; /* in this month's Drift */
    Choke choke;
    struct {
        PlanetId items[TOLLGATE_LIMIT];
        int count;
    } tollgates; /* the hubs of other Houses that lie between its ends */
} Passage;

/* Appends the stops of the way that convoys take, which is the shortest in any weather. */
typedef ARRAY(SystemId) Stops;
void way_plot(Stops *stops, const State *state, SystemId from, SystemId to);

/* For the convoys of one House, at a system that they would only pass through. */
Choke system_choke(const State *state, SystemId system, HouseId shipper);

/* At its last stop only storms and blockades count, since whoever is there is traded with. */
Passage way_passage(const State *state, SystemId from, SystemIds stops, HouseId shipper);
