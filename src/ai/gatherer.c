#include "ai/gatherer.h"

#include "ai/aim.h"
#include "rules/diet/estimate.h"
#include "rules/orders/check.h"

bool gatherer_weigh(const Gatherer *gatherer, const Order *order, Worth worth, Counsel *option)
{
    const Concerns *concerns = &gatherer->concerns;
    if (worth.total <= 0)
        return false;
    Motive motive = worth_motive(&worth);
    worth_gain(&worth, motive, aims_served(concerns, order, motive), FIXED_ONE);
    if (concerns->temper.votes && concerns->vote_worth)
        worth_gain(&worth, motive, order_votes(&concerns->poll, order), concerns->vote_worth);
    Price price = order_price(gatherer->state, order);
    appraise_cost(&worth, concerns, price.crowns);
    *option = (Counsel){*order, worth_motive(&worth), worth.total / MAX(price.points, 1),
                        gatherer->options->count};
    return option->worth > 0;
}

void gatherer_offer(Gatherer *gatherer, Order order, Worth worth)
{
    Counsel option;

    if (gatherer_weigh(gatherer, &order, worth, &option))
        ARRAY_PUSH(gatherer->options, option);
}

void gatherer_offer_for(Gatherer *gatherer, Order order, Motive motive, Fixed crowns)
{
    Worth worth = {0};
    worth_gain(&worth, motive, crowns, FIXED_ONE);
    gatherer_offer(gatherer, order, worth);
}
