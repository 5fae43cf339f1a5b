/* What effects and outcomes are worth to a House, in crowns. Private to this layer.
 *
 * Appraisals read what content does, never what it is called, so the AI can use a mod's edicts.
 */
#pragma once

#include "ai/concerns.h"

typedef struct Worth {
    Fixed total;
    Fixed by_motive[Motive_COUNT];
} Worth;

static inline void worth_gain(Worth *worth, Motive motive, Fixed amount, Fixed rate)
{
    if (!amount || !rate)
        return;
    Fixed gain = fixed_mul(amount, rate);
    worth->by_motive[motive] = fixed_add(worth->by_motive[motive], gain);
    worth->total = fixed_add(worth->total, gain);
}

Motive worth_motive(const Worth *worth);

/* Makes it worth less than anything else could be. */
void worth_rule_out(Worth *worth);

void appraise_effects(Worth *worth, const Outlook *outlook, Effects effects, int months);

/* Outcomes that come about this many times. `named` is the designation that the order names. */
void appraise_outcomes(Worth *worth, const Outlook *outlook, Outcomes outcomes, int times,
                       DesignationId named);

/* What it is worth merely to be seen doing something there. */
void appraise_attention(Worth *worth, const Outlook *outlook);
void appraise_cost(Worth *worth, const Concerns *concerns, Fixed crowns);
