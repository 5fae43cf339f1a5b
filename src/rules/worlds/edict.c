#include "rules/worlds/edict.h"

#include "rules/court/character.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/realm/house.h"
#include "rules/realm/research.h"
#include "rules/stat.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/outcome.h"

static const EdictKind *kind_of(const State *state, const Order *order)
{
    return edict_kind_get(content_for(state, order->house), order->issue.edict);
}

EdictTerms edict_terms(const State *state, HouseId house, EdictKindId id, PlanetId planet)
{
    const EdictKind *kind = edict_kind_get(content_for(state, house), id);
    Fixed scale = FIXED_ONE + kind->class_surcharge * body_get(state, planet)->size_class;
    bool within_reach = kind->reach == planet_reach(state, house, planet);
    return (EdictTerms){
        .source = !within_reach                 ? (PlanetId){0}
                  : kind->reach == REACH_DOMAIN ? planet
                                                : house_nearest_capital(state, house, planet),
        .adm = (int)fixed_round(fixed_mul(kind->adm, scale)),
        .preparation = kind->preparation * scale,
    };
}

Reach planet_reach(const State *state, HouseId house, PlanetId planet)
{
    HouseId holder = planet_get(state, planet)->holder;
    if (!holder.n)
        return REACH_WILDS;
    return house_commands(state, house, holder) ? REACH_DOMAIN : REACH_ABROAD;
}

bool edict_takes_designation(const EdictKind *kind)
{
    EACH(outcome, kind->outcomes)
        if (outcome_takes_designation(outcome))
            return true;
    return false;
}

bool edict_earns_goodwill(const EdictKind *kind)
{
    EACH(outcome, kind->outcomes)
        if (outcome->change == CHANGE_GOODWILL && outcome->amount > 0)
            return true;
    return false;
}

Fixed planet_pace(const State *state, PlanetId planet, Breakdown *why)
{
    const Government *government = &content_at(state, planet)->government;
    CharacterId viceroy = planet_get(state, planet)->viceroy;
    Tally pace = tally_begin(why, TERM_BASE, FIXED_ONE);
    tally_add(&pace, TERM_VICEROY_WITS,
              government->pace_per_skill *
                  (viceroy_skill(state, planet, SKILL_INTELLIGENCE) - ORDINARY_SKILL));
    if (viceroy.n) {
        Fixed opinion = character_opinion(state, viceroy, planet_get(state, planet)->holder, NULL);
        tally_add(&pace, TERM_VICEROY_POWER,
                  fixed_mul(government->pace_per_power,
                            fixed_sqrt(character_power(state, viceroy, NULL))));
        tally_add_for(&pace, TERM_VICEROY_LOYALTY, opinion,
                      fixed_mul(government->pace_by_loyalty, opinion - government->usual_loyalty));
    }
    tally_effects(&pace, state, planet, STAT_PACE);
    return tally_end(&pace, PERCENT(25), FIXED(3));
}

int edict_months_left(const State *state, const Edict *edict)
{
    if (edict->status == EDICT_IN_FORCE)
        return (int)fixed_ceiling(edict->left);
    return (int)MAX(fixed_round(fixed_div(edict->left, planet_pace(state, edict->source, NULL))),
                    1);
}

Fixed edict_refusal_chance(const State *state, HouseId house, PlanetId planet)
{
    HouseId holder = planet_get(state, planet)->holder;
    return house_commands(state, house, holder) ? house_refusal_chance(state, house, holder) : 0;
}

/* It starts at the gap, and is certain at twice the gap. */
Fixed edict_defiance_chance(const State *state, HouseId house, PlanetId id)
{
    const Planet *planet = planet_get(state, id);
    if (!planet->viceroy.n || !SAME(house_sovereign(state, planet->holder), house) ||
        SAME(character_get(state, planet->viceroy)->house, house))
        return 0;
    Fixed gap = content_at(state, id)->government.defiance_gap;
    return fixed_clamp(
        fixed_div(colony_at(state, id)->viceroy_support - planet->support - gap, gap), 0,
        FIXED_ONE);
}

/* One that is not for the domain covers a whole system. */
static bool covers(const State *state, HouseId house, EdictKindId kind, PlanetId named,
                   PlanetId planet)
{
    if (edict_kind_get(content_for(state, house), kind)->reach == REACH_DOMAIN)
        return SAME(planet, named);
    return SAME(body_get(state, planet)->system, body_get(state, named)->system);
}

const Edict *edict_running(const State *state, HouseId house, EdictKindId kind, PlanetId planet)
{
    bool at_home = edict_kind_get(content_for(state, house), kind)->reach == REACH_DOMAIN;
    EACH(edict, at_home ? planet_edicts(state, planet) : edict_all(state))
        if (SAME(edict->kind, kind) && covers(state, house, kind, planet, edict->planet) &&
            house_commands(state, house, planet_get(state, edict->source)->holder))
            return edict;
    return NULL;
}

/* Whether it is to be issued, or cancelled, this month. */
static bool is_ordered(const State *state, HouseId house, OrderKind ordered, EdictKindId kind,
                       PlanetId planet)
{
    EACH(intent, house_intents(state, house))
        if (intent->kind == ordered && SAME(ORDER_ARGUMENT(intent, EdictKindId), kind) &&
            covers(state, house, kind, planet, ORDER_ARGUMENT(intent, PlanetId)))
            return true;
    return false;
}

/* An edict that this one excludes, or that excludes it, and that would still be running. */
static const EdictKind *conflict_of(const State *state, const Order *order)
{
    const Content *content = content_for(state, order->house);
    EACH_DEF(EdictKindId, id, content, DEF_EDICT_KIND) {
        const EdictKind *other = edict_kind_get(content, id);
        if (!SAME(other->excludes, order->issue.edict) &&
            !SAME(kind_of(state, order)->excludes, id))
            continue;
        PlanetId planet = order->issue.planet;
        if (is_ordered(state, order->house, ORDER_ISSUE, id, planet) ||
            (edict_running(state, order->house, id, planet) &&
             !is_ordered(state, order->house, ORDER_CANCEL, id, planet)))
            return other;
    }
    return NULL;
}

static Price issue_price(const State *state, const Order *order)
{
    const EdictKind *kind = kind_of(state, order);
    Fixed people = millions(planet_get(state, order->issue.planet)->population);
    Fixed crowns = kind->crowns + fixed_mul(kind->crowns_per_million, people);
    if (character_is_at(state, house_get(state, order->house)->head, order->issue.planet))
        crowns = fixed_mul(crowns, content_for(state, order->house)->government.in_person);
    return (Price){kind->points, FIXED(fixed_round(crowns))};
}

static Refusal reach_check(const State *state, const Order *order)
{
    static const RefusalKind refusals[Reach_COUNT] = {[REACH_DOMAIN] = REFUSAL_OUTSIDE_DOMAIN,
                                                      [REACH_WILDS] = REFUSAL_SETTLED,
                                                      [REACH_ABROAD] = REFUSAL_NOT_FOREIGN};
    Reach reach = kind_of(state, order)->reach;
    if (planet_reach(state, order->house, order->issue.planet) != reach)
        return (Refusal){refusals[reach]};
    return reach == REACH_DOMAIN || house_get(state, order->house)->capital.n
               ? ALLOWED
               : (Refusal){REFUSAL_NO_CAPITAL};
}

static Refusal issue_check(const State *state, const Order *order)
{
    const EdictKind *kind = kind_of(state, order);
    Refusal refusal =
        lock_check(state, order->house, (DefinitionRef){DEF_EDICT_KIND, order->issue.edict.n});
    if (!refusal.kind)
        refusal = reach_check(state, order);
    if (refusal.kind)
        return refusal;
    if (edict_running(state, order->house, order->issue.edict, order->issue.planet))
        return (Refusal){REFUSAL_ALREADY_RUNNING};
    if (is_ordered(state, order->house, ORDER_ISSUE, order->issue.edict, order->issue.planet))
        return (Refusal){REFUSAL_ALREADY_ORDERED};
    const Requirement *unmet =
        requirements_unmet(state, order->house, order->issue.planet, kind->requirements);
    if (unmet)
        return (Refusal){REFUSAL_REQUIREMENT, .reason = unmet->otherwise};
    if (edict_takes_designation(kind) != (order->issue.designation.n != 0))
        return (Refusal){order->issue.designation.n ? REFUSAL_TAKES_NO_DESIGNATION
                                                    : REFUSAL_NO_DESIGNATION};
    Target target = {order->house, order->issue.planet, order->issue.designation};
    refusal = outcomes_check(state, target, kind->outcomes);
    if (!refusal.kind)
        refusal = outcomes_check(state, target, kind->monthly);
    if (refusal.kind)
        return refusal;
    const EdictKind *conflict = conflict_of(state, order);
    if (conflict)
        return (Refusal){REFUSAL_CONFLICT, .reason = conflict->name};

    EdictTerms terms = edict_terms(state, order->house, order->issue.edict, order->issue.planet);
    int raised = loan_raise(state, order->house, terms.source, terms.adm).raised;
    if (raised < terms.adm)
        return (Refusal){REFUSAL_ADM, FIXED(terms.adm), FIXED(raised), .planet = terms.source};
    return ALLOWED;
}

static Refusal cancel_check(const State *state, const Order *order)
{
    const Edict *edict =
        edict_running(state, order->house, order->cancel.edict, order->cancel.planet);
    if (!edict)
        return (Refusal){REFUSAL_NOT_RUNNING};
    if (!house_commands(state, order->house, edict->house))
        return (Refusal){REFUSAL_LIEGES_EDICT};
    return is_ordered(state, order->house, ORDER_CANCEL, order->cancel.edict, order->cancel.planet)
               ? (Refusal){REFUSAL_ALREADY_ORDERED}
               : ALLOWED;
}

const OrderRule issue_rule = {.price = issue_price, .check = issue_check};
const OrderRule cancel_rule = {.check = cancel_check};
