#include "rules/court/writ.h"

#include "rules/court/outcome.h"
#include "rules/realm/house.h"

const Writ *writ_find(const State *state, HouseId house, HouseId issuer)
{
    EACH(writ, writ_between(state, house.n, house.n))
        if (SAME(writ->issuer, issuer))
            return writ;
    return NULL;
}

bool outcomes_are_coercive(Outcomes outcomes)
{
    return outcomes_include(outcomes, CHANGE_FORFEIT) ||
           outcomes_include(outcomes, CHANGE_IMPRISONMENT) ||
           outcomes_include(outcomes, CHANGE_EXILE) || outcomes_include(outcomes, CHANGE_EXECUTION);
}

bool act_needs_writ(const State *state, const Order *order)
{
    HouseId theirs = character_get(state, order->act.character)->house;
    return house_get(state, theirs)->seat && !SAME(theirs, order->house) &&
           outcomes_are_coercive(
               action_get(content_for(state, order->house), order->act.action)->outcomes);
}

Fixed writ_defiance_chance(const State *state, const Writ *writ)
{
    if (!writ->character.n || writ_stake(state, writ).n ||
        !SAME(character_get(state, writ->character)->jailer, writ->issuer))
        return FIXED_ONE;
    return contest_odds(fixed_mul(house_realm_power(state, writ->house),
                                  content_for(state, writ->house)->court.resistance),
                        house_get(state, writ->issuer)->power);
}

PlanetId writ_stake(const State *state, const Writ *writ)
{
    if (writ->action.n)
        EACH(outcome, action_get(content_for(state, writ->issuer), writ->action)->outcomes)
            if (outcome->change == CHANGE_FORFEIT)
                return outcome_stake(state, writ->issuer, writ->house, outcome);
    return writ->planet;
}

static Refusal answer_check(const State *state, const Order *order)
{
    HouseId issuer = ORDER_ARGUMENT(order, HouseId);
    EACH(intent, house_intents(state, order->house))
        if ((intent->kind == ORDER_COMPLY || intent->kind == ORDER_DEFY) &&
            SAME(ORDER_ARGUMENT(intent, HouseId), issuer))
            return (Refusal){REFUSAL_ALREADY_ORDERED};
    return (Refusal){unless(writ_find(state, order->house, issuer), REFUSAL_NO_WRIT)};
}

const OrderRule comply_rule = {.check = answer_check};
const OrderRule defy_rule = {.check = answer_check};
