#include "rules/orders/check.h"

#include "rules/realm/character.h"
#include "rules/realm/project.h"
#include "rules/worlds/edict.h"

#include <string.h>

static const OrderRule order_rules[OrderKind_COUNT] = {
    [ORDER_ISSUE] = {"issue %e on %p as %d", issue_price, issue_check},
    [ORDER_CANCEL] = {"cancel %e on %p", NULL, cancel_check},
    [ORDER_COMMISSION] = {"commission %j on %p led by %c with %t", commission_price,
                          commission_check},
    [ORDER_APPOINT] = {"appoint %c to %p", appoint_price, appoint_check},
    [ORDER_TRAVEL] = {"travel to %p", travel_price, travel_check},
    [ORDER_ACT] = {"%a %c", act_price, act_check},
};

const OrderRule *order_rule(OrderKind kind)
{
    return &order_rules[kind];
}

bool order_is_well_formed(const Order *order)
{
    const struct {
        const char *slot;
        int32_t value;
    } parts[] = {
        {"%e", order->edict.n},  {"%j", order->project.n},   {"%a", order->action.n},
        {"%p", order->planet.n}, {"%c", order->character.n},
    };
    const char *pattern = order_rules[order->kind].pattern;
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (!strstr(pattern, parts[i].slot) != !parts[i].value)
            return false;
    return (strstr(pattern, "%d") || !order->designation.n) &&
           (strstr(pattern, "%t") || order_team(order).count == (order->character.n != 0));
}

Price order_price(const State *state, const Order *order)
{
    const OrderRule *rule = &order_rules[order->kind];
    return rule->price ? rule->price(state, order) : (Price){0};
}

Refusal order_check_unpriced(const State *state, const Order *order)
{
    return order_rules[order->kind].check(state, order);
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
