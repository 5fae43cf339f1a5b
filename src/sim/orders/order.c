#include "sim/orders/order.h"

#include "base/memory.h"
#include "rules/realm/project.h"
#include "sim/court/office.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/purse.h"

#include <string.h>

static const OrderResolver *resolver_of(OrderKind kind)
{
#define RESOLVER(constant, key, ...) [constant] = &key##_resolver,
    static const OrderResolver *const resolvers[] = {FOR_KINDS(ORDER_KINDS, RESOLVER)};
    return resolvers[kind];
}

void order_apply(World *world, Order order)
{
    Price price = order_price(&world->state, &order);
    House *house = house_edit(world, order.house);
    house->points -= order.points = price.points;
    house->treasury -= order.crowns = price.crowns;
    if (resolver_of(order.kind)->give)
        resolver_of(order.kind)->give(world, &order);
    intent_add(world, order);
}

bool order_undo(World *world, HouseId id)
{
    Table *intents = &world->state.tables[TABLE_INTENT];
    Slice own = table_between(intents, sizeof(Order), id.n, id.n);
    if (!own.count)
        return false;
    Slice latest = {own.start + own.count - 1, 1};
    const Order *order = table_row(intents, sizeof(Order), latest.start);
    if (resolver_of(order->kind)->is_final)
        return false;
    House *house = house_edit(world, id);
    house->points += order->points;
    house->treasury = MIN(house->treasury + order->crowns, TREASURY_LIMIT);
    table_remove(intents, sizeof(Order), latest);
    return true;
}

/* What this month's orders have done so far, which the index does not show until the end. */
typedef struct Unindexed {
    bool *appointed;     /* by character */
    int projects_before; /* those with later ids were begun by the realm now in hand */
} Unindexed;

static bool is_forestalled(const State *state, const Order *order, const Unindexed *done)
{
    for (ProjectId id = {state_count(state, TABLE_PROJECT)}; id.n > done->projects_before; id.n--)
        if (order->kind == ORDER_COMMISSION &&
            SAME(project_get(state, id)->kind, order->commission.project) &&
            SAME(project_get(state, id)->planet, order->commission.planet))
            return true;
    return (order->kind == ORDER_APPOINT || order->kind == ORDER_COMMISSION ||
            order->kind == ORDER_ENTRUST) &&
           done->appointed[ORDER_ARGUMENT(order, CharacterId).n];
}

static void resolve(World *world, const Order *order, Unindexed *done)
{
    /* It was paid for when it was given, and is booked now that it cannot be undone. */
    house_edit(world, order->house)->ledger[ENTRY_ORDERS] -= order->crowns;
    if (!order_check_unpriced(&world->state, order).kind &&
        !is_forestalled(&world->state, order, done)) {
        if (order->kind == ORDER_APPOINT)
            done->appointed[order->appoint.character.n] = true;
        if (order->agent.n)
            agent_take_credit(world, order);
        resolver_of(order->kind)->resolve(world, order);
        return;
    }
    house_refund(world, order->house, order->crowns);
    event_tell(world, (Event){OF_KIND(order_failed, .edict = ORDER_ARGUMENT(order, EdictKindId),
                                      .designation = ORDER_ARGUMENT(order, DesignationId),
                                      .project = ORDER_ARGUMENT(order, ProjectKindId),
                                      .crowns = order->crowns),
                              .house = order->house, .planet = ORDER_ARGUMENT(order, PlanetId),
                              .character = ORDER_ARGUMENT(order, CharacterId)});
}

typedef ARRAY(HouseId) Precedence;

/* Each realm's sovereign comes first in it. */
static Precedence precedence_of(const State *state)
{
    Precedence houses = {0};
    HouseIds realms = state_sovereigns(state);
    for (int turn = 0; turn < realms.count; turn++)
        EACH(house, house_jurisdiction(
                        state, realms.items[(state_game(state)->month + turn) % realms.count]))
            ARRAY_PUSH(&houses, *house);
    return houses;
}

void orders_resolve(World *world)
{
    const State *state = &world->state;

    /* Taken out of the world, so that an order is not checked against itself. */
    Table intents = state->tables[TABLE_INTENT];
    world->state.tables[TABLE_INTENT] = (Table){0};
    Unindexed done = {NEW(bool, state_count(state, TABLE_CHARACTER) + 1)};
    Precedence houses = precedence_of(state);
    for (Round round = 0; round < ROUND_COUNT; round++) {
        EACH(house, houses) {
            if (!house_get(state, *house)->liege.n)
                done.projects_before = state_count(state, TABLE_PROJECT);
            Slice own = table_between(&intents, sizeof(Order), house->n, house->n);
            for (int i = 0; i < own.count; i++) {
                const Order *order = table_row(&intents, sizeof(Order), own.start + i);
                if (resolver_of(order->kind)->resolve && resolver_of(order->kind)->round == round)
                    resolve(world, order, &done);
            }
        }
        if (round == ROUND_WORKS)
            world_reindex(world);
    }
    ARRAY_FREE(&houses);
    free(done.appointed);
    table_free(&intents);
}
