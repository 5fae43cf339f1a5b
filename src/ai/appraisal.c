#include "ai/appraisal.h"

#include "ai/seats.h"
#include "ai/wilds.h"
#include "rules/realm/house.h"
#include "rules/worlds/building.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/outcome.h"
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
        pull(worth, lever, fixed_muldiv(change, months, 1));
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

/* Hunger, and fear of a Gale, pass in a year or so. */
static Fixed lasting_share(const Outlook *outlook, Motive motive)
{
    return motive == MOTIVE_GALE || motive == MOTIVE_HUNGER ? estimates_of(outlook)->gale_structure
                                                            : FIXED_ONE;
}

void worth_rule_out(Worth *worth)
{
    worth_gain(worth, MOTIVE_MONEY, -TREASURY_LIMIT, FIXED_ONE);
}

/* Those whom it favours are taken from trade, over the years. */
static Worth designation_worth(const Outlook *outlook, DesignationId id, bool secondary)
{
    const AiEstimates *estimates = estimates_of(outlook);
    const Colony *colony = outlook->colony;
    const Designation *designation = designation_get(content_of(outlook), id);
    int months = outlook->concerns->horizon / (secondary ? 2 : 1);
    Worth worth = {0};
    appraise_effects(&worth, outlook, designation->effects, months);
    int64_t people = outlook->planet->population,
            fewest = fixed_mul_trunc(people, estimates->least_workforce);
    EACH_CHOICE(Profession, profession) {
        int64_t moved = fixed_mul_trunc(
            fixed_mul(people, designation->favours[profession]) * months, estimates->retrained);
        const Lever *to = &outlook->levers[industry_stat(profession)],
                    *from = &outlook->levers[STAT_COMMERCE];
        pull(&worth, to, fixed_muldiv(to->level, moved, MAX(colony->workers[profession], fewest)));
        pull(&worth, from, -fixed_muldiv(from->level, moved, colony->workers[PROFESSION_MERCHANT]));
    }
    return worth;
}

/* A plan is chosen for the House's own worlds, and kept unless it does real harm. */
static void appraise_designation(Worth *worth, const Outlook *outlook, Outcome outcome)
{
    const Colony *colony = outlook->colony;
    bool drops = outcome.change == CHANGE_REVOCATION;
    int slot = colony_designation_slot(colony, outcome.designation);
    bool secondary = drops ? slot > 0 : outcome.change == CHANGE_SECONDARY;
    if (!outcome.designation.n || !SAME(outlook->planet->holder, outlook->concerns->house) ||
        (drops ? slot < 0 : secondary != (colony->designation[DESIGNATION_PRIMARY].n != 0))) {
        worth_rule_out(worth);
        return;
    }
    Worth plan = designation_worth(outlook, outcome.designation, secondary);
    EACH_CHOICE(Motive, motive)
        worth_gain(worth, motive, fixed_mul(plan.by_motive[motive], lasting_share(outlook, motive)),
                   drops ? -estimates_of(outlook)->replanning : FIXED_ONE);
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
    EACH_CHOICE(Motive, motive)
        worth_gain(worth, motive, lasting.by_motive[motive], lasting_share(outlook, motive));
    worth_gain(worth, MOTIVE_MONEY, -structure->upkeep * months, outlook->kept);
    if (structure->hub) {
        Fixed remote = fixed_div(colony->hub_distance, content_of(outlook)->people.remote_beyond);
        worth_gain(worth, MOTIVE_TRADE, outlook->love * months,
                   colony->embargo.n ? estimates->embargo_relief + outlook->hunger
                                     : fixed_mul_trunc(remote, estimates->hub_relief));
    }
}

/* A world that is sent crowns also keeps its dues. What it does not spend comes back as dues. */
static void appraise_subsidy(Worth *worth, const Outlook *outlook, Fixed crowns, int months)
{
    const AiEstimates *estimates = estimates_of(outlook);
    const Colony *colony = outlook->colony;
    Fixed forgone = fixed_muldiv(-colony->ledger[ENTRY_DUES], months, 1),
          spent = fixed_mul_trunc(fixed_add(crowns, forgone), estimates->subsidy_built);
    worth_gain(worth, MOTIVE_MONEY, -spent, outlook->concerns->thrift);
    worth_gain(worth, MOTIVE_MONEY, spent - crowns - forgone,
               outlook->concerns->thrift - outlook->kept);
    pull(worth, &outlook->levers[STAT_BUILDING],
         planet_contract_points(outlook->concerns->state, outlook->id, spent));
    worth_gain(worth, MOTIVE_SUPPORT, outlook->love * months,
               fixed_mul_trunc(colony->arrears, estimates->arrears_relief));
}

/* A province pays only what it has, and that is largely a vassal's if one holds its capital. */
static void appraise_provincial_subsidy(Worth *worth, const Outlook *outlook, Fixed crowns,
                                        int months)
{
    const Concerns *concerns = outlook->concerns;
    const Province *province = planet_province(concerns->state, outlook->id);
    if (!province)
        return;
    HouseId payer = planet_get(concerns->state, province->capital)->holder;
    crowns = MIN(crowns, province->treasury);
    appraise_subsidy(worth, outlook, crowns, months);
    if (!SAME(payer, concerns->house))
        worth_gain(
            worth, MOTIVE_MONEY, crowns,
            fixed_mul(outlook->kept, FIXED_ONE - house_get(concerns->state, payer)->tribute) / 2);
}

static void appraise_endowment(Worth *worth, const Outlook *outlook, Fixed crowns, int months)
{
    const State *state = outlook->concerns->state;
    int young = SAME(outlook->colony->province, outlook->id)
                    ? province_young_worlds(state, outlook->concerns->house, outlook->id)
                    : 0;
    /* One alone is better paid directly. */
    if (young < 2) {
        worth_rule_out(worth);
        return;
    }
    EACH(id, house_domain(state, outlook->concerns->house))
        if (planet_is_young_in(state, *id, outlook->id)) {
            Outlook theirs = outlook_of(outlook->concerns, *id);
            appraise_subsidy(worth, &theirs, crowns / young, months);
        }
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
        worth_gain(worth, MOTIVE_EXPAND, amount,
                   fixed_mul(outlook->pioneering, estimates->level_points));
        break;
    case CHANGE_INDUSTRY:
        worth_gain(worth, MOTIVE_JOBS, lasting,
                   outlook->planet->development < outlook->planet->development_cap
                       ? fixed_mul_trunc(outlook->unemployment, estimates->industry_relief)
                       : 0);
        break;
    case CHANGE_EXPEDITION:
        appraise_expedition(worth, outlook);
        break;
    case CHANGE_BIO:
        pull(worth, &outlook->levers[STAT_DEVELOPMENT_CAP],
             fixed_muldiv(amount * concerns->horizon, outlook->planet->development_cap,
                          fixed_round(content_of(outlook)->works.barren_room * 100) +
                              outlook->planet->bio));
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
    case CHANGE_REVOCATION:
        appraise_designation(worth, outlook, outcome);
        break;
    case CHANGE_SUBSIDY:
        appraise_provincial_subsidy(worth, outlook, amount, times);
        break;
    case CHANGE_GRANT:
        appraise_subsidy(worth, outlook, amount, times);
        break;
    case CHANGE_ENDOWMENT:
        appraise_endowment(worth, outlook, amount, times);
        break;
    case CHANGE_REQUISITION:
        worth_gain(worth, MOTIVE_MONEY, fixed_mul(colony->treasury, amount),
                   concerns->thrift - outlook->kept);
        break;
    case CHANGE_PROVINCIAL_CAPITAL:
        appraise_provincial_capital(worth, outlook);
        break;
    case CHANGE_CAPITAL:
        appraise_capital(worth, outlook);
        break;
    case CHANGE_ABANDONMENT:
        appraise_abandonment(worth, outlook);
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
