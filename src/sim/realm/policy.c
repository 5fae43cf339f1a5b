/* A player's standing policies, and what they stop for. */
#include "sim/orders/resolver.h"

static void policy_resolve(World *world, const Order *order)
{
    house_edit(world, order->house)->policy[order->keep.policy] = (Flag)(order->kind == ORDER_KEEP);
}

static void stop_resolve(World *world, const Order *order)
{
    Flag *reversed = &house_edit(world, order->house)->stop_reversed[order->heed.stop];
    *reversed = (Flag) !*reversed;
}

const OrderResolver keep_resolver = {.round = ROUND_WORKS, .resolve = policy_resolve};
const OrderResolver drop_resolver = {.round = ROUND_WORKS, .resolve = policy_resolve};
const OrderResolver heed_resolver = {.round = ROUND_WORKS, .resolve = stop_resolve};
const OrderResolver ignore_resolver = {.round = ROUND_WORKS, .resolve = stop_resolve};
