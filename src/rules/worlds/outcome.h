/* Whether outcomes could come about, so that content need not say so in requirements. */
#pragma once

#include "rules/orders/check.h"

/* Whether it leaves its designation for the order to name. */
bool outcome_takes_designation(const Outcome *outcome);

/* Where a world has a designation, or -1. */
int colony_designation_slot(const Colony *colony, DesignationId designation);

/* An empty place for a secondary designation, or -1. */
int planet_free_secondary(const State *state, PlanetId planet);

/* The nearest system of a planet's constellation that a House has yet to survey; or none. */
SystemId house_next_to_chart(const State *state, HouseId house, PlanetId planet);

/* Who would bring outcomes about and where, with any designation that their order names. */
typedef struct Target {
    HouseId house;
    PlanetId planet;
    DesignationId designation;
} Target;

/* Why they would change nothing, or are not that House's to bring about. */
Refusal outcomes_check(const State *state, Target target, Outcomes outcomes);
