#include "sim/realm/seat.h"

void leave_resolve(World *world, const Order *order)
{
    house_edit(world, order->house)->away = FLAG_YES;
}

void recall_resolve(World *world, const Order *order)
{
    house_edit(world, order->other)->away = FLAG_NO;
}

/* A seat's first ending stands, and so it goes along. */
void take_resolve(World *world, const Order *order)
{
    House *fallen = house_edit(world, order->house), *taken = house_edit(world, order->other);
    taken->seat = fallen->seat;
    taken->ending = fallen->ending;
    taken->ended = fallen->ended;
    taken->score = fallen->score;
    taken->adopted = FLAG_YES;
    fallen->seat = 0;
}
