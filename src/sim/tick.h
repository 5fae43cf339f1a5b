/* The month. */
#pragma once

#include "model/world.h"

/* One step of the month: either of the whole world, or of each settled planet by itself. A planet's
 * step writes only that planet's rows and adds none, so planets can run in parallel. */
typedef struct Phase {
    const char *name;
    void (*of_world)(World *world);
    void (*of_planet)(World *world, PlanetId planet);
} Phase;

typedef SPAN(Phase) Phases;

Phases tick_phases(void);
void phase_run(const Phase *phase, World *world, int threads);

/* Runs every phase. The result does not depend on the number of threads. */
void world_tick(World *world, int threads);
