#include "sim/realm/seat.h"

#include "sim/orders/resolver.h"
#include "sim/realm/agenda.h"

static void leave_resolve(World *world, const Order *order)
{
    house_edit(world, order->house)->away = FLAG_YES;
}

static void recall_resolve(World *world, const Order *order)
{
    house_edit(world, order->recall.other)->away = FLAG_NO;
    agenda_drop(world, order->recall.other);
}

/* A seat's first ending stands, and so it goes along. */
static void take_resolve(World *world, const Order *order)
{
    House *fallen = house_edit(world, order->house), *taken = house_edit(world, order->take.other);
    taken->seat = fallen->seat;
    taken->ending = fallen->ending;
    taken->ended = fallen->ended;
    taken->score = fallen->score;
    taken->adopted = FLAG_YES;
    fallen->seat = 0;
    agenda_drop(world, order->take.other);
}

const OrderResolver recall_resolver = {.round = ROUND_WORKS, .resolve = recall_resolve};
const OrderResolver leave_resolver = {.round = ROUND_COURT, .resolve = leave_resolve};
const OrderResolver take_resolver = {.round = ROUND_COURT, .resolve = take_resolve};
