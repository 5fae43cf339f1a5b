#include "rules/worlds/edict.h"

#include "rules/realm/character.h"
#include "rules/realm/house.h"
#include "rules/stat.h"
#include "rules/worlds/economy.h"

Fixed planet_adm(const State *state, PlanetId id, Breakdown *why)
{
    const Economy *economy = &content_at(state, id)->economy;
    Fixed clerks = millions(planet_workers(state, id, PROFESSION_CLERK));

    Tally adm = tally_begin(why, TERM_BASE, economy->base_adm);
    tally_add(&adm, TERM_SIZE, FIXED(body_get(state, id)->size_class) / 2);
    tally_add(&adm, TERM_CLERKS, fixed_sqrt(clerks) / 3);
    tally_add(&adm, TERM_VICEROY_SKILL,
              economy->adm_per_skill * viceroy_skill(state, id, SKILL_ADMINISTRATION));
    if (SAME(house_get(state, planet_get(state, id)->holder)->capital, id))
        tally_add(&adm, TERM_CAPITAL, economy->capital_adm);
    tally_effects(&adm, state, id, STAT_ADM);
    return tally_end(&adm, FIXED_ONE, FIXED(1000));
}

int planet_adm_total(const State *state, PlanetId planet)
{
    return (int)fixed_round(planet_adm(state, planet, NULL));
}

int planet_adm_held(const State *state, PlanetId planet)
{
    int held = 0;
    EACH(edict, planet_edicts(state, planet))
        held += edict->adm;
    return held;
}

int planet_adm_free(const State *state, HouseId house, PlanetId planet)
{
    int left = planet_adm_total(state, planet) - planet_adm_held(state, planet);
    EACH(intent, house_intents(state, house)) {
        if (intent->kind == ORDER_ISSUE) {
            EdictTerms terms = edict_terms(state, house, intent->edict, intent->planet);
            left -= SAME(terms.source, planet) ? terms.adm : 0;
        } else if (intent->kind == ORDER_CANCEL) {
            const Edict *edict = edict_named_by(state, intent);
            left += edict && SAME(edict->source, planet) ? edict->adm : 0;
        }
    }
    return MAX(left, 0);
}

EdictTerms edict_terms(const State *state, HouseId house, EdictKindId id, PlanetId planet)
{
    const EdictKind *kind = edict_kind_get(content_for(state, house), id);
    Fixed scale = FIXED_ONE + kind->class_surcharge * body_get(state, planet)->size_class;
    return (EdictTerms){
        .source = kind->anywhere ? house_get(state, house)->capital : planet,
        .adm = (int)fixed_round(fixed_mul(kind->adm, scale)),
        .preparation = kind->preparation * scale,
    };
}

Fixed edict_pace(const State *state, PlanetId source)
{
    int talent = viceroy_skill(state, source, SKILL_INTELLIGENCE) - ORDINARY_SKILL;
    return FIXED_ONE + content_at(state, source)->economy.pace_per_skill * talent;
}

int edict_months_left(const State *state, const Edict *edict)
{
    if (edict->status == EDICT_IN_FORCE)
        return (int)fixed_ceiling(edict->left);
    return (int)MAX(fixed_round(fixed_div(edict->left, edict_pace(state, edict->source))), 1);
}

Fixed edict_refusal_chance(const State *state, HouseId house, PlanetId planet)
{
    HouseId holder = planet_get(state, planet)->holder;
    return house_commands(state, house, holder) ? house_refusal_chance(state, house, holder) : 0;
}

Fixed edict_defiance_chance(const State *state, HouseId house, PlanetId id)
{
    const Planet *planet = planet_get(state, id);
    Fixed threshold = content_at(state, id)->people.defiance_below;
    if (!planet->viceroy.n || planet->support >= threshold ||
        !SAME(house_sovereign(state, planet->holder), house) ||
        SAME(character_get(state, planet->viceroy)->house, house))
        return 0;
    return fixed_div(threshold - planet->support, threshold);
}

/* An edict that reaches anywhere covers the whole system. */
static bool covers(const State *state, const Order *order, EdictKindId kind, PlanetId planet)
{
    if (!SAME(kind, order->edict))
        return false;
    if (edict_kind_get(content_for(state, order->house), kind)->anywhere)
        return SAME(body_get(state, planet)->system, body_get(state, order->planet)->system);
    return SAME(planet, order->planet);
}

const Edict *edict_named_by(const State *state, const Order *order)
{
    PlanetId source = edict_terms(state, order->house, order->edict, order->planet).source;
    if (source.n && house_commands(state, order->house, planet_get(state, source)->holder))
        EACH(edict, planet_edicts(state, source))
            if (covers(state, order, edict->kind, edict->planet))
                return edict;
    return NULL;
}

static bool is_ordered_already(const State *state, const Order *order)
{
    EACH(intent, house_intents(state, order->house))
        if (intent->kind == order->kind && covers(state, order, intent->edict, intent->planet))
            return true;
    return false;
}

static bool would_change_nothing(const EdictKind *kind, const Planet *planet)
{
    EACH(outcome, kind->outcomes)
        if (outcome->change == CHANGE_DESIGNATION &&
            SAME(outcome->designation, planet->designation))
            return true;
    return false;
}

Price issue_price(const State *state, const Order *order)
{
    const EdictKind *kind = edict_kind_get(content_for(state, order->house), order->edict);
    Fixed people = millions(planet_get(state, order->planet)->population);
    Fixed crowns = kind->crowns + fixed_mul(kind->crowns_per_million, people);
    return (Price){kind->points, FIXED(fixed_round(crowns))};
}

Refusal issue_check(const State *state, const Order *order)
{
    const EdictKind *kind = edict_kind_get(content_for(state, order->house), order->edict);
    const Planet *planet = planet_get(state, order->planet);
    EdictTerms terms = edict_terms(state, order->house, order->edict, order->planet);

    if (!kind->anywhere && !house_commands(state, order->house, planet->holder))
        return (Refusal){REFUSAL_OUTSIDE_DOMAIN};
    if (!terms.source.n)
        return (Refusal){REFUSAL_NO_CAPITAL};
    if (edict_named_by(state, order))
        return (Refusal){REFUSAL_ALREADY_RUNNING};
    if (is_ordered_already(state, order))
        return (Refusal){REFUSAL_ALREADY_ORDERED};
    if (would_change_nothing(kind, planet))
        return (Refusal){REFUSAL_ALREADY_SO};
    const Requirement *unmet =
        requirements_unmet(state, order->house, order->planet, kind->requirements);
    if (unmet)
        return (Refusal){REFUSAL_REQUIREMENT, .reason = unmet->otherwise};
    int free_adm = planet_adm_free(state, order->house, terms.source);
    if (terms.adm > free_adm)
        return (Refusal){REFUSAL_ADM, FIXED(terms.adm), FIXED(free_adm), .planet = terms.source};
    return ALLOWED;
}

Refusal cancel_check(const State *state, const Order *order)
{
    const Edict *edict = edict_named_by(state, order);
    if (!edict)
        return (Refusal){REFUSAL_NOT_RUNNING};
    if (!house_commands(state, order->house, edict->house))
        return (Refusal){REFUSAL_LIEGES_EDICT};
    return is_ordered_already(state, order) ? (Refusal){REFUSAL_ALREADY_ORDERED} : ALLOWED;
}
