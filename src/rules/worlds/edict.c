#include "rules/worlds/edict.h"

#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/realm/character.h"
#include "rules/realm/house.h"
#include "rules/realm/research.h"
#include "rules/stat.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/outcome.h"

static const EdictKind *kind_of(const State *state, const Order *order)
{
    return edict_kind_get(content_for(state, order->house), order->edict);
}

EdictTerms edict_terms(const State *state, HouseId house, EdictKindId id, PlanetId planet)
{
    const EdictKind *kind = edict_kind_get(content_for(state, house), id);
    Fixed scale = FIXED_ONE + kind->class_surcharge * body_get(state, planet)->size_class;
    bool within_reach = kind->reach == planet_reach(state, house, planet);
    return (EdictTerms){
        .source = !within_reach                 ? (PlanetId){0}
                  : kind->reach == REACH_DOMAIN ? planet
                                                : house_nearest_seat(state, house, planet),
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
                      fixed_mul(government->pace_by_loyalty, opinion - PERCENT(70)));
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

static bool covers(const State *state, const Order *order, PlanetId planet)
{
    if (kind_of(state, order)->reach == REACH_DOMAIN)
        return SAME(planet, order->planet);
    return SAME(body_get(state, planet)->system, body_get(state, order->planet)->system);
}

const Edict *edict_named_by(const State *state, const Order *order)
{
    bool at_home = kind_of(state, order)->reach == REACH_DOMAIN;
    EACH(edict, at_home ? planet_edicts(state, order->planet) : edict_all(state))
        if (SAME(edict->kind, order->edict) && covers(state, order, edict->planet) &&
            house_commands(state, order->house, planet_get(state, edict->source)->holder))
            return edict;
    return NULL;
}

static bool is_ordered(const State *state, const Order *order, OrderKind kind)
{
    EACH(intent, house_intents(state, order->house))
        if (intent->kind == kind && SAME(intent->edict, order->edict) &&
            covers(state, order, intent->planet))
            return true;
    return false;
}

/* An edict that this one excludes, or that excludes it, and that would still be running. */
static const EdictKind *conflict_of(const State *state, const Order *order)
{
    const Content *content = content_for(state, order->house);
    EACH_DEF(EdictKindId, id, content, DEF_EDICT_KIND) {
        const EdictKind *other = edict_kind_get(content, id);
        if (!SAME(other->excludes, order->edict) && !SAME(kind_of(state, order)->excludes, id))
            continue;
        Order rival = {order->house, ORDER_ISSUE, order->planet, .edict = id};
        if (is_ordered(state, &rival, ORDER_ISSUE) ||
            (edict_named_by(state, &rival) && !is_ordered(state, &rival, ORDER_CANCEL)))
            return other;
    }
    return NULL;
}

Price issue_price(const State *state, const Order *order)
{
    const EdictKind *kind = kind_of(state, order);
    Fixed people = millions(planet_get(state, order->planet)->population);
    Fixed crowns = kind->crowns + fixed_mul(kind->crowns_per_million, people);
    if (character_is_at(state, house_get(state, order->house)->head, order->planet))
        crowns = fixed_mul(crowns, content_for(state, order->house)->government.in_person);
    return (Price){kind->points, FIXED(fixed_round(crowns))};
}

static Refusal reach_check(const State *state, const Order *order)
{
    static const RefusalKind refusals[Reach_COUNT] = {[REACH_DOMAIN] = REFUSAL_OUTSIDE_DOMAIN,
                                                      [REACH_WILDS] = REFUSAL_SETTLED,
                                                      [REACH_ABROAD] = REFUSAL_NOT_FOREIGN};
    Reach reach = kind_of(state, order)->reach;
    if (planet_reach(state, order->house, order->planet) != reach)
        return (Refusal){refusals[reach]};
    return reach == REACH_DOMAIN || house_get(state, order->house)->capital.n
               ? ALLOWED
               : (Refusal){REFUSAL_NO_CAPITAL};
}

Refusal issue_check(const State *state, const Order *order)
{
    const EdictKind *kind = kind_of(state, order);
    Refusal refusal =
        lock_check(state, order->house, (DefinitionRef){DEF_EDICT_KIND, order->edict.n});
    if (!refusal.kind)
        refusal = reach_check(state, order);
    if (refusal.kind)
        return refusal;
    if (edict_named_by(state, order))
        return (Refusal){REFUSAL_ALREADY_RUNNING};
    if (is_ordered(state, order, ORDER_ISSUE))
        return (Refusal){REFUSAL_ALREADY_ORDERED};
    const Requirement *unmet =
        requirements_unmet(state, order->house, order->planet, kind->requirements);
    if (unmet)
        return (Refusal){REFUSAL_REQUIREMENT, .reason = unmet->otherwise};
    if (edict_takes_designation(kind) != (order->designation.n != 0))
        return (Refusal){order->designation.n ? REFUSAL_TAKES_NO_DESIGNATION
                                              : REFUSAL_NO_DESIGNATION};
    refusal = outcomes_check(state, order, kind->outcomes);
    if (!refusal.kind)
        refusal = outcomes_check(state, order, kind->monthly);
    if (refusal.kind)
        return refusal;
    const EdictKind *conflict = conflict_of(state, order);
    if (conflict)
        return (Refusal){REFUSAL_CONFLICT, .reason = conflict->name};

    EdictTerms terms = edict_terms(state, order->house, order->edict, order->planet);
    int raised = loan_raise(state, order->house, terms.source, terms.adm).raised;
    if (raised < terms.adm)
        return (Refusal){REFUSAL_ADM, FIXED(terms.adm), FIXED(raised), .planet = terms.source};
    return ALLOWED;
}

Refusal cancel_check(const State *state, const Order *order)
{
    const Edict *edict = edict_named_by(state, order);
    if (!edict)
        return (Refusal){REFUSAL_NOT_RUNNING};
    if (!house_commands(state, order->house, edict->house))
        return (Refusal){REFUSAL_LIEGES_EDICT};
    return is_ordered(state, order, ORDER_CANCEL) ? (Refusal){REFUSAL_ALREADY_ORDERED} : ALLOWED;
}
