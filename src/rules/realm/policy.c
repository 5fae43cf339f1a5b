#include "rules/realm/policy.h"

#include "rules/realm/commerce.h"
#include "rules/realm/verdict.h"

const Order *policy_ordered(const State *state, HouseId house, Policy policy)
{
    EACH(intent, house_intents(state, house))
        if ((intent->kind == ORDER_KEEP || intent->kind == ORDER_DROP) &&
            intent->keep.policy == policy)
            return intent;
    return NULL;
}

bool house_keeps_policy(const State *state, HouseId house, Policy policy)
{
    return (house_get(state, house)->policy[policy] == FLAG_YES) !=
           (policy_ordered(state, house, policy) != NULL);
}

bool house_has_policies(const State *state, HouseId house)
{
    EACH_CHOICE(Policy, policy)
        if (house_keeps_policy(state, house, policy))
            return true;
    return false;
}

int house_spare_points(const State *state, HouseId house)
{
    return MAX(house_get(state, house)->points - content_for(state, house)->court.carried_points,
               0);
}

bool offer_is_routine(const State *state, const Offer *offer)
{
    Deal deal = offer_deal(offer);
    if (deal.manner != MANNER_OFFER || house_is_played(house_get(state, deal.proposer)))
        return false;
    /* New rights would end the ruler's own tariff or embargo. */
    bool is_trade = trade_terms(state, offer->house, deal.proposer) == TERMS_OPEN;
    EACH(clause, deal)
        is_trade &=
            clause->kind == CLAUSE_TRADE || (clause->kind == CLAUSE_CROWNS && !clause->asked);
    return is_trade || deal_check(state, &deal).kind ||
           deal_verdict(state, &deal, offer->house, NULL) < 0;
}

static Refusal policy_check(const State *state, const Order *order)
{
    if (policy_ordered(state, order->house, order->keep.policy))
        return (Refusal){REFUSAL_ALREADY_ORDERED};
    return (Refusal){unless(house_keeps_policy(state, order->house, order->keep.policy) !=
                                (order->kind == ORDER_KEEP),
                            REFUSAL_ALREADY_SO)};
}

const OrderRule keep_rule = {.check = policy_check};
const OrderRule drop_rule = {.check = policy_check};
