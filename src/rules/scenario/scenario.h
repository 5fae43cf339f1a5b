/* A scenario as it stands: who plays its parts, and which lesson is due. */
#pragma once

#include "model/index.h"

/* Its row; or one with no character and no planet, for none and for a part not yet given. */
Casting casting_of(const State *state, PersonaId persona);

/* The House that acts, and the world and the character that it acts on. */
typedef struct Parties {
    HouseId house;
    PlanetId planet;
    CharacterId character;
} Parties;

/* Those of its occasion, but for any in whose place the outcome names a persona. */
Parties outcome_parties(const State *state, const Outcome *outcome, Parties parties);

/* Of the first seat, with a persona as their subject. */
bool scenario_requirements_hold(const State *state, PersonaId subject, Requirements requirements);

/* Whether the House is spared ordinary matters this month. */
bool scenario_keeps_quiet(const State *state, HouseId house);

/* The incident that an event tells of, or NULL. */
const Incident *event_incident(const State *state, const Event *event);

/* This month's, for that House; or NULL. */
const Lesson *lesson_due(const State *state, HouseId house);
