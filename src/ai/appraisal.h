/* What effects and outcomes are worth to a House, in crowns. Private to this layer.
 *
 * Appraisals read what content does, never what it is called, so the AI can use a mod's edicts.
 */
#pragma once

#include "model/snapshot.h"

typedef struct Worth {
    Fixed by_motive[MOTIVE_COUNT];
} Worth;

Fixed worth_total(const Worth *worth);
Motive worth_motive(const Worth *worth);

/* What a House cares about this month. */
typedef struct Concerns {
    const State *state;
    HouseId house;
    bool is_sovereign;
    Fixed thrift;           /* what a crown is worth: less to the rich */
    Fixed love;             /* crowns for the whole support of a million people for a month */
    Fixed raid_risk;        /* if a Gale is near enough to prepare for */
    Fixed lack[Good_COUNT]; /* the share by which its domain's output falls short of a margin */
    int horizon;            /* months for which a lasting gain is counted */
} Concerns;

Concerns concerns_of(const Snapshot *snapshot);

/* The same for one planet. */
typedef struct Outlook {
    const Concerns *concerns;
    PlanetId id;
    const Planet *planet;
    Fixed love; /* crowns for the whole support of its people for a month */
    Fixed hunger, crowding, neglect, farmers; /* shares */
} Outlook;

Outlook outlook_of(const Concerns *concerns, PlanetId id);

void appraise_effects(Worth *worth, const Outlook *outlook, Effects effects, int months);
void appraise_outcomes(Worth *worth, const Outlook *outlook, Outcomes outcomes);

/* What it is worth merely to be seen doing something there. */
void appraise_attention(Worth *worth, const Outlook *outlook);

void appraise_cost(Worth *worth, const Concerns *concerns, Fixed crowns);

/* A change in a vassal's loyalty that lasts this long. */
void appraise_loyalty(Worth *worth, const Concerns *concerns, HouseId id, Fixed change, int months);
