#include "ai/remedy.h"

#include "ai/proposal.h"
#include "rules/court/intrigue.h"
#include "rules/realm/house.h"
#include "rules/realm/strife.h"
#include "rules/realm/worth.h"
#include "rules/war/muster.h"

/* What more ships would save it, by the odds that they would turn. */
static void offer_ships(Gatherer *gatherer, const Peril *peril, Fixed stake)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    Fixed attack = strife_attack(state, &peril->strife, NULL),
          defence = strife_defence(state, &peril->strife, NULL);
    EACH(id, house_forces(state, house)) {
        const Force *force = force_get(state, *id);
        Fixed coming = force->might * force->ordered,
              more = force->might * gatherer->concerns.content->war.batch;
        gatherer_offer_for(gatherer, ORDER(house, enlarge, .force = *id), MOTIVE_SAFETY,
                           fixed_mul(stake, contest_odds(attack, defence + coming) -
                                                contest_odds(attack, defence + coming + more)));
    }
}

void gather_remedies(Gatherer *gatherer, const Peril *peril)
{
    const State *state = gatherer->state;
    const Strife *strife = &peril->strife;
    HouseId house = gatherer->concerns.house;
    if (peril->kind != PERIL_WAR)
        return;
    Fixed stake = strife_prize(state, strife) + war_cost(state, house),
          risk = fixed_mul(stake, peril->odds);
    offer_ships(gatherer, peril, stake);
    if (peril->odds < gatherer->concerns.content->ai_council.concede_odds)
        return;
    propose_one(gatherer, strife->house, (Clause){.kind = CLAUSE_TRUCE}, MOTIVE_SAFETY, risk / 2);
    if (strife->aim != AIM_THRONE && strife_is_revolt(state, strife))
        gatherer_offer_for(gatherer, ORDER(house, concede, ), MOTIVE_SAFETY,
                           risk + war_cost(state, house) -
                               strife_prize(state, strife) * (strife->aim == AIM_FREEDOM ? 2 : 1) /
                                   2);
}

static HouseId house_named(const State *state, const Order *order)
{
    CharacterId character = ORDER_ARGUMENT(order, CharacterId);
    return character.n ? character_get(state, character)->house : ORDER_ARGUMENT(order, HouseId);
}

static bool arms(const Order *order)
{
    return order->kind == ORDER_ENLARGE || order->kind == ORDER_RAISE ||
           order->kind == ORDER_COMMAND;
}

/* Whether it would win back a rebel, or a vassal whose ships might not come. */
static bool wins_back(const State *state, const Counsel *option, Stance from)
{
    HouseId named = house_named(state, &option->order);
    return option->motive == MOTIVE_LOYALTY && named.n &&
           SAME(house_get(state, named)->liege, option->order.house) &&
           house_get(state, named)->stance >= from;
}

static bool is_suspect(const State *state, HouseId house, CharacterId id)
{
    const Evidence *evidence = evidence_find(state, house, id);
    EACH(suspect, suspicion_between(state, house.n, house.n))
        if (SAME(suspect->character, id))
            return true;
    return evidence && crime_is_plot(evidence->crime);
}

bool option_answers(const State *state, const Peril *peril, const Counsel *option)
{
    const Order *order = &option->order;
    bool for_safety = option->motive == MOTIVE_SAFETY;
    switch (peril->kind) {
    case PERIL_WAR:
        return arms(order) || order->kind == ORDER_CONCEDE ||
               (order->kind == ORDER_OFFER && for_safety) ||
               wins_back(state, option, STANCE_COMPLAINING);
    case PERIL_LEAGUE:
        return arms(order) || wins_back(state, option, STANCE_IN_LEAGUE);
    case PERIL_PLOT:
        return for_safety && order->kind == ORDER_ACT &&
               is_suspect(state, order->house, order->act.character);
    case PERIL_NO_HEIR:
        return order->kind == ORDER_ACT &&
               outcomes_include(
                   action_get(content_for(state, order->house), order->act.action)->outcomes,
                   CHANGE_HEIR);
    case PERIL_HOST:
        return arms(order) || option->motive == MOTIVE_GALE;
    case PERIL_WORLD:
        return SAME(ORDER_ARGUMENT(order, PlanetId), peril->planet) &&
               option->motive != MOTIVE_MONEY;
    case PERIL_NONE:
    case PERIL_COUNT:
        break;
    }
    return false;
}
