/* Which stars erupt, and how one of them stands. */
#pragma once

#include "model/index.h"

typedef enum NovaPhase {
    NOVA_NONE,
    NOVA_STARVED, /* it has the trait, but no companion to feed it */
    NOVA_QUIET,
    NOVA_STIRRING, /* it will erupt in the month that its Sea gives */
    NOVA_SHELL,    /* it has erupted, and what it threw off still harms ships */
} NovaPhase;

NovaPhase nova_phase(const State *state, SystemId id);

/* The month in which the shell of its last eruption has thinned away. */
int nova_clears(const State *state, SystemId id);

/* The share of its people that a settled world would lose, behind the defence that it now has. */
Fixed nova_deaths(const State *state, PlanetId planet);
