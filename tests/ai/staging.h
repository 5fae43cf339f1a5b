/* The AI at the head of one House of a staged realm, with every other standing still. */
#pragma once

#include "ai/counsel.h"
#include "sim/orders/order.h"
#include "support/realm.h"

/* Its orders for this month, which last as long as the realm. */
static inline OrderSpan stage_decide(Realm *realm, HouseId house)
{
    OrderList orders = {0};
    counsel_rule(realm_snapshot(realm, house), (Temper){0}, (Foresight){0}, &orders);
    OrderSpan kept = ARRAY_KEEP(OrderSpan, &realm->arena, &orders);
    ARRAY_FREE(&orders);
    return kept;
}

static inline const Order *stage_find(OrderSpan orders, OrderKind kind)
{
    EACH(order, orders)
        if (order->kind == kind)
            return order;
    return NULL;
}

/* It rules until it has given an order of that kind. NULL if it gives none in so many months. */
static inline const Order *stage_until(Realm *realm, HouseId house, OrderKind kind, int months)
{
    for (int month = 0; month < months; month++) {
        OrderSpan orders = stage_decide(realm, house);
        const Order *given = NULL;
        EACH(order, orders)
            if (!order_check(realm->state, order).kind) {
                order_apply(realm->world, *order);
                given = order->kind == kind && !given ? order : given;
            }
        realm_wait(realm, 1);
        if (given)
            return given;
    }
    return NULL;
}
