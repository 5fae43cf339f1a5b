#include "ai/gatherer.h"

#include "base/hash.h"
#include "rules/orders/check.h"

bool gatherer_weigh(const Gatherer *gatherer, const Order *order, Worth worth, Counsel *option)
{
    if (worth.total <= 0)
        return false;
    Price price = order_price(gatherer->state, order);
    appraise_cost(&worth, &gatherer->concerns, price.crowns);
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

/* Scrambled, so that a House that looks up only every few months still comes to them all. */
int gatherer_turn(const Gatherer *gatherer, int count)
{
    uint64_t turn =
        hash_number((uint64_t)gatherer->concerns.house.n, state_game(gatherer->state)->month);
    return (int)(turn % (uint64_t)count);
}
