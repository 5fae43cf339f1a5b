#include "rules/court/office.h"

#include "rules/court/character.h"
#include "rules/court/following.h"

HouseId character_employer(const State *state, CharacterId id)
{
    PlanetId post = character_post(state, id);
    ForceId force = character_force(state, id);
    if (force.n && !character_is_head(state, id))
        return force_get(state, force)->house;
    return post.n ? planet_get(state, post)->holder : character_get(state, id)->master;
}

HouseId character_lord(const State *state, CharacterId id)
{
    HouseId house = character_get(state, id)->house, employer = character_employer(state, id);
    if (employer.n && !SAME(employer, house))
        return employer;
    return house_get(state, house)->liege.n ? house_get(state, house)->liege : house;
}

PlanetId character_charge(const State *state, CharacterId id)
{
    PlanetId post = character_post(state, id);
    return post.n ? post : character_get(state, id)->province;
}

int viceroy_skill(const State *state, PlanetId planet, Skill skill)
{
    CharacterId viceroy = planet_get(state, planet)->viceroy;
    return viceroy.n ? character_skill(state, viceroy, skill) : 1;
}

bool order_gives_work(const Order *order)
{
    return order->kind == ORDER_APPOINT || order->kind == ORDER_COMMISSION ||
           order->kind == ORDER_RESTAFF || order->kind == ORDER_ENTRUST ||
           order->kind == ORDER_COMMAND;
}

static bool is_called_on(const Order *intent, CharacterId id)
{
    if (intent->kind == ORDER_COMMISSION || intent->kind == ORDER_RESTAFF)
        EACH_CHOICE(TeamPlace, place)
            if (SAME(intent->commission.contributor[place], id))
                return true;
    return order_gives_work(intent) && SAME(ORDER_ARGUMENT(intent, CharacterId), id);
}

Refusal character_service_check(const State *state, HouseId house, CharacterId id)
{
    const Character *character = character_get(state, id);
    Refusal refusal = character_adult_check(state, id);
    if (refusal.kind)
        return refusal;
    if (!house_commands(state, house, character->house))
        return (Refusal){REFUSAL_NOT_SUBJECT, .character = id};
    if (SAME(house_get(state, house)->head, id))
        return (Refusal){REFUSAL_IS_HEAD, .character = id};
    if (character->jailer.n)
        return (Refusal){REFUSAL_IMPRISONED, .character = id};
    if (character->project.n)
        return (Refusal){REFUSAL_ON_PROJECT, .character = id};
    if (character_force(state, id).n)
        return (Refusal){REFUSAL_COMMANDS, .character = id};
    EACH(intent, house_intents(state, house))
        if (is_called_on(intent, id))
            return (Refusal){REFUSAL_CALLED_ALREADY, .character = id};
    return ALLOWED;
}

Refusal character_office_check(const State *state, HouseId house, CharacterId id)
{
    Refusal refusal = character_service_check(state, house, id);
    return refusal.kind ? refusal : character_duty_check(state, id);
}

Refusal character_duty_check(const State *state, CharacterId id)
{
    if (character_is_head(state, id))
        return (Refusal){REFUSAL_IS_HEAD, .character = id};
    if (character_get(state, id)->master.n)
        return (Refusal){REFUSAL_HAS_MANDATE, .character = id};
    PlanetId post = character_post(state, id);
    return post.n ? (Refusal){REFUSAL_HAS_POST, .character = id, .planet = post} : ALLOWED;
}

CharacterId house_candidate(const State *state, HouseId employer, HouseId house, Skill skill)
{
    CharacterId best = {0};
    EACH(id, house_members(state, house)) {
        const Character *member = character_get(state, *id);
        if ((!best.n || member->skill[skill] > character_get(state, best)->skill[skill]) &&
            member->disgraced_until <= state_game(state)->month &&
            !character_office_check(state, employer, *id).kind)
            best = *id;
    }
    return best;
}

bool character_has_tenure(const State *state, CharacterId id)
{
    return id.n && character_get(state, id)->secure_until > state_game(state)->month &&
           character_post(state, id).n;
}

Refusal incumbent_check(const State *state, CharacterId id)
{
    if (character_has_tenure(state, id))
        return (Refusal){REFUSAL_TENURE, .character = id};
    return character_entitlement(state, id) ? (Refusal){REFUSAL_ENTRENCHED, .character = id}
                                            : ALLOWED;
}

PlanetId house_spare_office(const State *state, HouseId house)
{
    EACH(id, house_holdings(state, house)) {
        const Planet *planet = planet_get(state, *id);
        if (SAME(planet->holder, house) && !SAME(*id, house_get(state, house)->capital) &&
            (!planet->viceroy.n || SAME(character_get(state, planet->viceroy)->house, house)) &&
            !character_entitlement(state, planet->viceroy))
            return *id;
    }
    return (PlanetId){0};
}

CharacterId house_officer(const State *state, HouseId house, MandateId mandate, PlanetId capital)
{
    bool provincial = mandate_get(content_for(state, house), mandate)->provincial;
    EACH(id, house_officers(state, house)) {
        const Character *officer = character_get(state, *id);
        if (SAME(officer->master, house) &&
            (provincial ? SAME(officer->province, capital) : SAME(officer->mandate, mandate)))
            return *id;
    }
    return (CharacterId){0};
}

static Price appoint_price(const State *state, const Order *order)
{
    return (Price){content_for(state, order->house)->court.appoint_points};
}

static Refusal appoint_check(const State *state, const Order *order)
{
    if (!SAME(planet_get(state, order->appoint.planet)->holder, order->house))
        return (Refusal){REFUSAL_NOT_HOLDING};
    EACH(intent, house_intents(state, order->house))
        if (intent->kind == ORDER_APPOINT && SAME(intent->appoint.planet, order->appoint.planet))
            return (Refusal){REFUSAL_ALREADY_ORDERED};
    Refusal refusal = incumbent_check(state, planet_get(state, order->appoint.planet)->viceroy);
    return refusal.kind ? refusal
                        : character_office_check(state, order->house, order->appoint.character);
}

/* A governor may be given another mandate over the same province. */
static Refusal entrust_check(const State *state, const Order *order)
{
    bool provincial =
        mandate_get(content_for(state, order->house), order->entrust.mandate)->provincial;
    if (provincial != (order->entrust.planet.n != 0))
        return (Refusal){provincial ? REFUSAL_NO_PROVINCE : REFUSAL_TAKES_NO_PROVINCE};
    if (provincial &&
        !house_commands(state, order->house, planet_get(state, order->entrust.planet)->holder))
        return (Refusal){REFUSAL_OUTSIDE_DOMAIN};
    if (provincial &&
        !SAME(colony_at(state, order->entrust.planet)->province, order->entrust.planet))
        return (Refusal){REFUSAL_NO_PROVINCE};
    EACH(intent, house_intents(state, order->house))
        if (intent->kind == ORDER_ENTRUST && SAME(intent->entrust.planet, order->entrust.planet) &&
            (provincial || SAME(intent->entrust.mandate, order->entrust.mandate)))
            return (Refusal){REFUSAL_ALREADY_ORDERED};
    CharacterId incumbent =
        house_officer(state, order->house, order->entrust.mandate, order->entrust.planet);
    if (!SAME(incumbent, order->entrust.character)) {
        Refusal refusal = incumbent_check(state, incumbent);
        return refusal.kind ? refusal
                            : character_office_check(state, order->house, order->entrust.character);
    }
    return SAME(character_get(state, order->entrust.character)->mandate, order->entrust.mandate)
               ? (Refusal){REFUSAL_ALREADY_SO}
               : ALLOWED;
}

const OrderRule appoint_rule = {.price = appoint_price, .check = appoint_check};
const OrderRule entrust_rule = {.price = appoint_price, .check = entrust_check};
