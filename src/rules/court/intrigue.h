/* Secrets and plots: who is tempted, who is found out, and who succeeds. */
#pragma once

#include "rules/tally.h"

static inline bool crime_is_plot(Crime crime)
{
    return crime == CRIME_MURDER || crime == CRIME_COUP || crime == CRIME_SECESSION;
}

/* The chance in a year that a character begins a plot against their lord. */
Fixed character_scheming(const State *state, CharacterId id, Breakdown *why);

/* The chance that they skim from a project of `sponsor`, and that they obstruct it. */
Fixed character_skimming(const State *state, CharacterId id, Breakdown *why);
Fixed character_obstructing(const State *state, CharacterId id, HouseId sponsor);

/* The crowns that a House would get by blackmailing a character. */
Fixed blackmail_takings(const State *state, HouseId house, CharacterId id);

/* How closely a House watches another, or its own members. */
Fixed house_intel(const State *state, HouseId house, HouseId target);

/* The chance that a House finds a character's secret: in a month by its intel, and when it has them
 * investigated. */
Fixed discovery_chance(const State *state, HouseId house, CharacterId id);
Fixed investigation_chance(const State *state, HouseId house, CharacterId id);

/* How long a character's plot takes, and the chance that it succeeds against a House. */
int plot_months(const State *state, CharacterId id);
Fixed plot_odds(const State *state, CharacterId id, HouseId victim, Crime crime);

/* The member who would carry out a House's own plot; none if nobody is free. */
CharacterId house_schemer(const State *state, HouseId house);

/* The plot that a House has ordered and that has yet to be sprung, or NULL. */
const Secret *house_own_plot(const State *state, HouseId house);

/* The gravest that a House has on a character, or NULL. */
const Evidence *evidence_find(const State *state, HouseId house, CharacterId id);

/* Whether a House may punish a character without angering its vassals: it has evidence, or they
 * head a House that is in league, is at strife with it or has affronted it. */
bool house_has_cause(const State *state, HouseId house, CharacterId id);
