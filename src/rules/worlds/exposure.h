/* The worlds that the next Gale would find wanting, and what would help them. */
#pragma once

#include "base/arena.h"
#include "rules/worlds/readiness.h"

typedef struct Exposure {
    PlanetId planet;
    Readiness readiness;
    Good good; /* food if that would run out, and else the vital good with the widest gap */
} Exposure;

typedef SPAN(Exposure) Exposures;

/* Of a world whose affairs are known. */
Exposure planet_exposure(const State *state, PlanetId planet);

/* The months of that good that it would go without; 0 for a world that is ready. */
static inline Fixed exposure_gap(const Exposure *exposure)
{
    return exposure->readiness.gap[exposure->good];
}

/* Those of a domain that are not ready: the hungry first, and then by their gaps. */
Exposures house_exposures(Arena *arena, const State *state, HouseId house);

/* Whether an edict or a project would leave a world more of a good to last a Gale on. */
bool order_provides(const State *state, const Order *order, Good good);
