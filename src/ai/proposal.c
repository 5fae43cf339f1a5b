#include "ai/proposal.h"

#include "rules/realm/haggle.h"
#include "rules/realm/offer.h"
#include "rules/realm/pact.h"
#include "rules/realm/verdict.h"

void propose(Gatherer *gatherer, Deal deal, Motive motive, Fixed bonus)
{
    const AiDiplomacy *policy = &gatherer->concerns.content->ai_diplomacy;
    const State *state = gatherer->state;
    HouseId house = deal.proposer = gatherer->concerns.house;
    if (!deal.other.n || pact_find(state, house, deal.other, PACT_REBUFF) ||
        offer_find(state, deal.other, house) || deal_check(state, &deal).kind ||
        deal_approach_check(state, &deal).kind)
        return;
    Fixed gain = deal_worth(state, &deal, house) + bonus;
    if (gain <= 0)
        return;
    Fixed gap = -deal_verdict(state, &deal, deal.other, NULL);
    /* It asks for peace in every month of a war, but searches all that it could give only in some.
     */
    bool is_for_a_vote = CLAUSE_TAKES(deal.items[0].kind, motion),
         is_routine =
             deal.items[0].kind == CLAUSE_TRUCE && !concerns_turn_to(&gatherer->concerns, 0);
    Sweeteners sweeteners = {
        fixed_mul_trunc(house_get(state, house)->treasury, policy->sweetener_limit),
        .promises = true,
        .worlds = true,
        .ballots = is_for_a_vote,
        .is_petty = is_for_a_vote || is_routine,
        .dearest = gain,
        .margin = gap > 0 ? policy->margin : 0};
    if (gap > gain + sweeteners.crowns || !deal_sweeten(state, &deal, sweeteners))
        return;
    /* Its crowns are counted in the order's price. */
    gatherer_offer_for(gatherer, deal_order(&deal), motive,
                       deal_worth(state, &deal, house) + deal_sum(&deal, CLAUSE_CROWNS, house) +
                           bonus);
}

void propose_one(Gatherer *gatherer, HouseId other, Clause clause, Motive motive, Fixed bonus)
{
    propose(gatherer, (Deal){.other = other, {clause}, 1}, motive, bonus);
}

HouseIds houses_courted(const Concerns *concerns, HouseIds houses)
{
    int count =
        concerns_sample(concerns, houses.count, concerns->content->ai_diplomacy.houses_courted);
    return (HouseIds){
        count ? houses.items + concerns_pick(concerns, houses.count - count + 1) : NULL, count};
}
