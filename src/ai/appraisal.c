#include "ai/appraisal.h"

#include "rules/realm/house.h"
#include "rules/worlds/building.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/nova.h"
#include "rules/worlds/people.h"

Motive worth_motive(const Worth *worth)
{
    Motive chief = 0;
    EACH_CHOICE(Motive, motive)
        if (worth->by_motive[motive] > worth->by_motive[chief])
            chief = motive;
    return chief;
}

static void pull(Worth *worth, const Lever *lever, Fixed change)
{
    worth_gain(worth, MOTIVE_MONEY, change, lever->money);
    worth_gain(worth, lever->motive, change, lever->felt);
}

void appraise_effects(Worth *worth, const Outlook *outlook, Effects effects, int months)
{
    months = MIN(months, outlook->concerns->horizon);
    EACH(effect, effects) {
        if (!stat_is_of_planet(effect->stat) || !stat_is_changeable(effect->stat) ||
            effect->operation == OPERATION_MIN || effect->operation == OPERATION_MAX)
            continue;
        const Lever *lever = &outlook->levers[effect->stat];
        Fixed change = effect->operation == OPERATION_SCALE
                           ? fixed_mul(effect->amount - FIXED_ONE, lever->level)
                           : effect->amount;
        pull(worth, lever, fixed_mul(change, FIXED(months)));
    }
}

static const Content *content_of(const Outlook *outlook)
{
    return content_at(outlook->concerns->state, outlook->id);
}

static const AiEstimates *estimates_of(const Outlook *outlook)
{
    return &outlook->concerns->content->ai_estimates;
}

static void rule_out(Worth *worth)
{
    worth_gain(worth, MOTIVE_MONEY, -TREASURY_LIMIT, FIXED_ONE);
}

/* A plan is chosen for the House's own worlds, and then kept. Those whom it favours are taken
 * from trade, over the years. */
static void appraise_designation(Worth *worth, const Outlook *outlook, DesignationId id,
                                 bool secondary)
{
    const AiEstimates *estimates = estimates_of(outlook);
    const Colony *colony = outlook->colony;
    if (!id.n || secondary != (colony->designation[DESIGNATION_PRIMARY].n != 0) ||
        !SAME(outlook->planet->holder, outlook->concerns->house)) {
        rule_out(worth);
        return;
    }
    const Designation *designation = designation_get(content_of(outlook), id);
    int months = outlook->concerns->horizon / (secondary ? 2 : 1);
    appraise_effects(worth, outlook, designation->effects, months);
    int64_t people = outlook->planet->population,
            fewest = fixed_mul_trunc(people, estimates->least_workforce);
    EACH_CHOICE(Profession, profession) {
        int64_t moved = fixed_mul_trunc(
            fixed_mul(people, designation->favours[profession]) * months, estimates->retrained);
        const Lever *to = &outlook->levers[industry_stat(profession)],
                    *from = &outlook->levers[STAT_COMMERCE];
        pull(worth, to, fixed_muldiv(to->level, moved, MAX(colony->workers[profession], fewest)));
        pull(worth, from, -fixed_muldiv(from->level, moved, colony->workers[PROFESSION_MERCHANT]));
    }
}

static void appraise_structure(Worth *worth, const Outlook *outlook, StructureId id)
{
    const AiEstimates *estimates = estimates_of(outlook);
    const Colony *colony = outlook->colony;
    const Structure *structure = structure_get(content_of(outlook), id);
    int months = outlook->concerns->horizon;
    if (colony_has_structure(colony, id))
        return;
    Worth lasting = {0};
    appraise_effects(&lasting, outlook, structure->effects, months);
    /* Fear of a Gale passes in a year or so. */
    EACH_CHOICE(Motive, motive)
        worth_gain(worth, motive, lasting.by_motive[motive],
                   motive == MOTIVE_GALE ? estimates->gale_structure : FIXED_ONE);
    worth_gain(worth, MOTIVE_MONEY, -structure->upkeep * months, outlook->kept);
    if (structure->hub) {
        Fixed remote = fixed_div(colony->hub_distance, content_of(outlook)->people.remote_beyond);
        worth_gain(worth, MOTIVE_TRADE, outlook->love * months,
                   colony->embargo.n ? estimates->embargo_relief + outlook->hunger
                                     : fixed_mul_trunc(remote, estimates->hub_relief));
    }
}

/* Crowns sent down also cost the dues that the world then keeps. */
static void appraise_subsidy(Worth *worth, const Outlook *outlook, Fixed crowns, int months)
{
    const AiEstimates *estimates = estimates_of(outlook);
    const Colony *colony = outlook->colony;
    Fixed forgone = fixed_muldiv(-colony->ledger[ENTRY_DUES], months, 1),
          spent = fixed_add(crowns, forgone);
    worth_gain(worth, MOTIVE_MONEY, -crowns, outlook->concerns->thrift);
    worth_gain(worth, MOTIVE_MONEY, -forgone, outlook->kept);
    pull(worth, &outlook->levers[STAT_BUILDING],
         planet_contract_points(outlook->concerns->state, outlook->id,
                                fixed_mul_trunc(spent, estimates->subsidy_built)));
    worth_gain(worth, MOTIVE_SUPPORT, outlook->love * months,
               fixed_mul_trunc(colony->arrears, estimates->arrears_relief));
}

static void appraise_at_home(Worth *worth, const Outlook *outlook, Outcome outcome, int times)
{
    const AiEstimates *estimates = estimates_of(outlook);
    const Concerns *concerns = outlook->concerns;
    const Colony *colony = outlook->colony;
    Fixed amount = outcome.amount * times, felt = fixed_mul(amount, outlook->love);
    Fixed lasting = fixed_mul(felt, FIXED(concerns->horizon));
    switch (outcome.change) {
    case CHANGE_GOODWILL:
        worth_gain(worth, MOTIVE_SUPPORT,
                   outlook->love * MIN(estimates->goodwill_months, concerns->horizon),
                   MIN(amount, content_of(outlook)->people.goodwill_limit - colony->goodwill));
        break;
    case CHANGE_FOOD:
        worth_gain(
            worth, MOTIVE_HUNGER, felt,
            MIN(fixed_mul(outlook->hunger, estimates->food_relief), estimates->most_food_relief));
        break;
    case CHANGE_MATERIALS:
        worth_gain(worth, MOTIVE_SUPPLY, felt, colony_disrepair(colony));
        break;
    case CHANGE_INFRASTRUCTURE:
        worth_gain(worth, MOTIVE_CROWDING, lasting, outlook->crowding / estimates->levels_to_house);
        break;
    case CHANGE_INDUSTRY:
        worth_gain(worth, MOTIVE_JOBS, lasting,
                   outlook->planet->development < outlook->planet->development_cap
                       ? fixed_mul_trunc(outlook->unemployment, estimates->industry_relief)
                       : 0);
        break;
    case CHANGE_BIO:
        worth_gain(
            worth, MOTIVE_CROWDING, lasting,
            fixed_mul_trunc(outlook->crowding + outlook->unemployment, estimates->bio_relief) +
                content_of(outlook)->people.climate / 100);
        break;
    case CHANGE_VICEROY_LOVE:
        pull(worth, &outlook->levers[STAT_VICEROY_SUPPORT_TARGET],
             amount * estimates->viceroy_love_months);
        break;
    case CHANGE_CASUALTIES:
        worth_gain(worth, MOTIVE_SUPPORT, -felt, FIXED(estimates->goodwill_months));
        break;
    case CHANGE_TROOPS:
        pull(worth, &outlook->levers[STAT_DEFENCE],
             fixed_muldiv(amount, estimates->troop_defence, millions(outlook->planet->population)));
        break;
    case CHANGE_STRUCTURE:
        if (outcome.structure.n)
            appraise_structure(worth, outlook, outcome.structure);
        break;
    case CHANGE_DESIGNATION:
    case CHANGE_SECONDARY:
        appraise_designation(worth, outlook, outcome.designation,
                             outcome.change == CHANGE_SECONDARY);
        break;
    case CHANGE_SUBSIDY:
    case CHANGE_GRANT:
    case CHANGE_ENDOWMENT:
        appraise_subsidy(worth, outlook, amount, times);
        break;
    case CHANGE_REQUISITION:
        worth_gain(worth, MOTIVE_MONEY, fixed_mul(colony->treasury, amount),
                   concerns->thrift - outlook->kept);
        break;
    case CHANGE_PROVINCIAL_CAPITAL:
        /* It is only ever taken from another House. */
        if (!SAME(outlook->planet->holder, concerns->house) ||
            SAME(planet_get(concerns->state, colony->province)->holder, concerns->house))
            rule_out(worth);
        break;
    case CHANGE_REVOCATION:
    case CHANGE_CAPITAL:
    case CHANGE_ABANDONMENT:
        rule_out(worth);
        break;
    case CHANGE_SCAN:
    case CHANGE_CHART:
    case CHANGE_INTEL:
    case CHANGE_COLONY:
    case CHANGE_DECREE:
    case CHANGE_REPEAL:
    case CHANGE_DIVERSION:
    case CHANGE_RAID:
    case CHANGE_COMMISSION:
        CASES(COURT_CHANGES)
        break;
    }
}

/* By its bio rating and, once it has been prospected, its industry and ore. */
static Fixed colony_worth(const Outlook *outlook)
{
    const AiExpansion *policy = &outlook->concerns->content->ai_expansion;
    const Body *body = body_get(outlook->concerns->state, outlook->id);
    Fixed worth = policy->colony_per_bio * outlook->planet->bio * outlook->concerns->horizon;
    if (!IS_KNOWN(body->industry))
        return worth;
    Fixed ore = PERCENT(body->richness[GOOD_BASIC] + body->richness[GOOD_HEAVY]);
    return fixed_mul(
        worth, fixed_mul_trunc(policy->site_base + body->industry + ore, policy->site_factor));
}

/* By its rare ore, to a House that lacks it. */
static Fixed mine_worth(const Outlook *outlook)
{
    const AiExpansion *policy = &outlook->concerns->content->ai_expansion;
    const Concerns *concerns = outlook->concerns;
    const Body *body = body_get(concerns->state, outlook->id);
    if (!IS_KNOWN(body->industry))
        return 0;
    int richness = body->richness[GOOD_RARE];
    Fixed yield = fixed_mul(FIXED(richness * richness * concerns->horizon) / policy->mine_divisor,
                            body->industry);
    return fixed_mul(yield,
                     MIN(fixed_mul(concerns->lack[GOOD_RARE], policy->mine_urgency), FIXED_ONE));
}

static void appraise_in_wilds(Worth *worth, const Outlook *outlook, Outcome outcome, int times)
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
        rule_out(worth);
    } else if (outcome.change == CHANGE_COLONY && surveyed) {
        worth_gain(
            worth, MOTIVE_EXPAND, colony_worth(outlook),
            fixed_muldiv(zeal, MIN(outcome.amount, policy->full_colony), policy->full_colony));
    } else if (outcome.change == CHANGE_STRUCTURE && outcome.structure.n) {
        if (structure_get(content_of(outlook), outcome.structure)->effects.stats &
            stat_bit(STAT_MINING))
            worth_gain(worth, MOTIVE_SUPPLY, mine_worth(outlook), zeal);
    } else if (outcome.change == CHANGE_CHART && !surveyed && concerns->is_sovereign) {
        worth_gain(worth, MOTIVE_EXPLORE, FIXED(concerns->horizon),
                   policy->survey * MIN(times, policy->systems_charted));
    } else if (outcome.change == CHANGE_SCAN && !surveyed && !geologic) {
        worth_gain(worth, MOTIVE_EXPLORE, FIXED(concerns->horizon), policy->survey);
    } else if (outcome.change == CHANGE_SCAN && surveyed && !prospected && geologic) {
        worth_gain(worth, MOTIVE_EXPAND, colony_worth(outlook), policy->prospecting);
        worth_gain(worth, MOTIVE_SUPPLY, policy->prospecting_ore * concerns->horizon,
                   concerns->lack[GOOD_RARE]);
    }
}

void appraise_outcomes(Worth *worth, const Outlook *outlook, Outcomes outcomes, int times,
                       DesignationId named)
{
    EACH(listed, outcomes) {
        Outcome outcome = *listed;
        outcome.designation = outcome.designation.n ? outcome.designation : named;
        (outlook->colony ? appraise_at_home : appraise_in_wilds)(worth, outlook, outcome, times);
    }
}

void appraise_attention(Worth *worth, const Outlook *outlook)
{
    const Concerns *concerns = outlook->concerns;
    if (outlook->colony && house_commands(concerns->state, concerns->house,
                                          planet_overlord(concerns->state, outlook->id)))
        worth_gain(worth, MOTIVE_NEGLECT, outlook->love * estimates_of(outlook)->attention_months,
                   outlook->neglect);
}

void appraise_cost(Worth *worth, const Concerns *concerns, Fixed crowns)
{
    worth_gain(worth, MOTIVE_MONEY, -crowns, concerns->thrift);
}
