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

static void take_back_latest(World *world, HouseId id)
{
    OrderSpan own = house_intents(&world->state, id);
    const Order *order = &own.items[own.count - 1];
    House *house = house_edit(world, id);
    house->points += order->points;
    house->treasury = MIN(house->treasury + order->crowns, TREASURY_LIMIT);
    intent_remove(world, order);
}

/* What cannot be undone has had its effect, and is only put back on the list. */
static bool give_again(World *world, const Order *order)
{
    if (resolver_of(order->kind)->is_final)
        intent_add(world, *order);
    else if (order_check(&world->state, order).kind)
        return false;
    else
        order_apply(world, *order);
    return true;
}

/* Those that came after are given anew, since what they borrowed may now be had more cheaply. */
Undoing order_undo(World *world, HouseId id, int place)
{
    OrderSpan own = house_intents(&world->state, id);
    if (place < 0 || place >= own.count)
        return UNDO_NO_ORDER;
    if (resolver_of(own.items[place].kind)->is_final)
        return UNDO_FINAL;

    Table before = {0}, *intents = &world->state.tables[TABLE_INTENT];
    table_assign(&before, intents, sizeof(Order));
    House house = *house_get(&world->state, id);
    const Order *given = (const Order *)before.rows + (own.items - (const Order *)intents->rows);
    for (int i = place; i < own.count; i++)
        take_back_latest(world, id);
    bool stands = true;
    for (int i = place + 1; stands && i < own.count; i++)
        stands = give_again(world, &given[i]);
    if (!stands) {
        table_assign(intents, &before, sizeof(Order));
        *house_edit(world, id) = house;
    }
    table_free(&before);
    return stands ? UNDO_DONE : UNDO_NEEDED;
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
