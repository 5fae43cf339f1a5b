/* What effects and outcomes are worth to a House, in crowns. Private to this layer.
 *
 * Appraisals read what content does, never what it is called, so the AI can use a mod's edicts.
 */
#pragma once

#include "ai/concerns.h"

typedef struct Worth {
    Fixed by_motive[MOTIVE_COUNT];
} Worth;

Fixed worth_total(const Worth *worth);
Motive worth_motive(const Worth *worth);

void appraise_effects(Worth *worth, const Outlook *outlook, Effects effects, int months);

/* Outcomes that come about this many times. `named` is the designation that the order names. */
void appraise_outcomes(Worth *worth, const Outlook *outlook, Outcomes outcomes, int times,
                       DesignationId named);

/* What it is worth merely to be seen doing something there. */
void appraise_attention(Worth *worth, const Outlook *outlook);
void appraise_cost(Worth *worth, const Concerns *concerns, Fixed crowns);

/* A change in a vassal's loyalty that lasts this long. */
void appraise_loyalty(Worth *worth, const Concerns *concerns, HouseId id, Fixed change, int months);
