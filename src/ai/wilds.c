#include "ai/wilds.h"

#include "ai/dealing.h"
#include "rules/realm/commerce.h"
#include "rules/worlds/frontier.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/nova.h"

/* By its prospects and its room and, once it has been prospected, its industry and ore. */
static Fixed colony_worth(const Outlook *outlook)
{
    const Concerns *concerns = outlook->concerns;
    const AiExpansion *policy = &concerns->content->ai_expansion;
    const Body *body = body_get(concerns->state, outlook->id);
    Fixed worth = (planet_prospects(concerns->state, outlook->id, NULL) +
                   policy->colony_per_bio * outlook->planet->bio) *
                  concerns->horizon;
    if (!IS_KNOWN(body->industry))
        return worth;
    Fixed ore = PERCENT(body->richness[GOOD_BASIC] + body->richness[GOOD_ENERGY]);
    return fixed_mul(
        worth, fixed_mul_trunc(policy->site_base + body->industry + ore, policy->site_factor));
}

/* By what its lodes would pay, and by how much the House lacks their ore. */
static Fixed mine_worth(const Outlook *outlook)
{
    const Concerns *concerns = outlook->concerns;
    const AiExpansion *policy = &concerns->content->ai_expansion;
    Fixed worth = 0;
    EACH_CHOICE(Good, good) {
        if (!planet_has_lode(concerns->state, outlook->id, good))
            continue;
        int richness = body_get(concerns->state, outlook->id)->richness[good];
        Fixed lack = MAX(concerns->lack[good], house_lack(concerns->state, concerns->house, good));
        worth += lode_income(concerns->state, outlook->id, good) +
                 fixed_mul(FIXED(richness * richness) / policy->mine_divisor,
                           fixed_mul(lack, policy->mine_urgency));
    }
    return worth * concerns->horizon;
}

void appraise_expedition(Worth *worth, const Outlook *outlook)
{
    const Concerns *concerns = outlook->concerns;
    const AiExpansion *policy = &concerns->content->ai_expansion;
    const Find *find = planet_mystery(concerns->state, outlook->id);
    if (!find)
        return;
    Worth found = {0};
    appraise_dealing(&found, &(Dealing){concerns}, find->outcomes, FIXED_ONE);
    Fixed wonder = policy->wonder * (1 + find->effects.count) * concerns->horizon;
    worth_gain(worth, MOTIVE_EXPLORE,
               MAX(found.total, 0) + wonder +
                   (find->people
                        ? fixed_muldiv(colony_worth(outlook), find->people, policy->full_colony)
                        : 0),
               FIXED_ONE - find->danger);
}

void appraise_in_wilds(Worth *worth, const Outlook *outlook, Outcome outcome, int times)
{
    const Concerns *concerns = outlook->concerns;
    const AiExpansion *policy = &concerns->content->ai_expansion;
    bool surveyed = IS_KNOWN(outlook->planet->bio);
    bool prospected = IS_KNOWN(body_get(concerns->state, outlook->id)->industry);
    bool geologic = fixed_round(outcome.amount) >= SCAN_GEOLOGY;
    /* A House with many young worlds has enough to nurse. */
    Fixed zeal = fixed_div(policy->young_worlds, policy->young_worlds + concerns->young_worlds);
    zeal = fixed_mul(zeal, FIXED_ONE + concerns->temper.growth);
    if (outcome.change == CHANGE_COLONY &&
        nova_phase(concerns->state, body_get(concerns->state, outlook->id)->system) ==
            NOVA_STIRRING) {
        worth_rule_out(worth);
    } else if (outcome.change == CHANGE_COLONY && surveyed) {
        worth_gain(
            worth, MOTIVE_EXPAND, colony_worth(outlook),
            fixed_muldiv(zeal, MIN(outcome.amount, policy->full_colony), policy->full_colony));
    } else if (outcome.change == CHANGE_EXPEDITION) {
        appraise_expedition(worth, outlook);
    } else if (outcome.change == CHANGE_STRUCTURE && outcome.structure.n) {
        if (structure_get(concerns->content, outcome.structure)->effects.stats &
            stat_bit(STAT_MINING))
            worth_gain(worth, MOTIVE_SUPPLY, mine_worth(outlook), FIXED_ONE);
    } else if (outcome.change == CHANGE_CHART && !surveyed && concerns->is_sovereign) {
        worth_gain(worth, MOTIVE_EXPLORE, FIXED(concerns->horizon),
                   policy->survey * MIN(times, policy->systems_charted));
    } else if (outcome.change == CHANGE_SCAN && !surveyed && !geologic) {
        worth_gain(worth, MOTIVE_EXPLORE, FIXED(concerns->horizon), policy->survey);
    } else if (outcome.change == CHANGE_SCAN && surveyed && !prospected && geologic) {
        worth_gain(worth, MOTIVE_EXPAND, colony_worth(outlook), policy->prospecting);
        worth_gain(worth, MOTIVE_SUPPLY, policy->prospecting_ore * concerns->horizon,
                   concerns->lack[GOOD_RARE] + concerns->lack[GOOD_HEAVY]);
    }
}
