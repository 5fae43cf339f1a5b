#include "rules/orders/check.h"

#include "rules/realm/deal.h"

const OrderRule *order_rule(OrderKind kind)
{
#define ORDER_RULE(constant, key, ...) [constant] = &key##_rule,
    static const OrderRule *const rules[] = {FOR_KINDS(ORDER_KINDS, ORDER_RULE)};
    return rules[kind];
}

bool order_is_well_formed(const Order *order)
{
    EACH(argument, order_arguments(order->kind))
        if (argument->required && !field_get(argument, order, 0))
            return false;
    if (!order_proposes(order))
        return true;
    Deal deal = order_deal(order);
    return deal_is_well_formed(&deal);
}

bool house_has_ordered(const State *state, HouseId house, OrderKind kind)
{
    EACH(intent, house_intents(state, house))
        if (intent->kind == kind)
            return true;
    return false;
}

Price order_price(const State *state, const Order *order)
{
    const OrderRule *rule = order_rule(order->kind);
    Price price = rule->price ? rule->price(state, order) : (Price){0};
    return (Price){order->agent.n ? 0 : price.points, price.crowns};
}

Refusal order_check_unpriced(const State *state, const Order *order)
{
    return order_rule(order->kind)->check(state, order);
}

Refusal order_check(const State *state, const Order *order)
{
    Refusal refusal = order_check_unpriced(state, order);
    if (refusal.kind)
        return refusal;

    const House *house = house_get(state, order->house);
    Price price = order_price(state, order);
    if (price.points > house->points)
        return (Refusal){REFUSAL_POINTS, FIXED(price.points), FIXED(house->points)};
    if (price.crowns > house->treasury)
        return (Refusal){REFUSAL_CROWNS, price.crowns, house->treasury};
    return ALLOWED;
}
