#include "model/order.h"

#include <string.h>

DEFINE_KINDS(OrderKind, ORDER_KINDS);
DEFINE_CHOICES(TeamPlace, TEAM_PLACE_CHOICES);

Order order_blank(HouseId house, OrderKind kind)
{
    Order order;
    memset(&order, 0, sizeof order);
    order.house = house;
    order.kind = kind;
    return order;
}

Fields order_arguments(int32_t kind)
{
    typedef Order DescribedRow;
    switch ((OrderKind)kind) {
        ORDER_KINDS(KIND_UNION_CASE, KIND_UNION_DESCRIPTOR, KIND_UNION_DESCRIPTORS)
    }
    return (Fields){0};
}

const char *order_pattern(OrderKind kind)
{
#define PATTERN(constant, key, arguments, text) [constant] = (text),
    static const char *const patterns[] = {FOR_KINDS(ORDER_KINDS, PATTERN)};
    return patterns[kind];
}
