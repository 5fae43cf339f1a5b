#include "sim/order.h"

#include "base/memory.h"
#include "rules/realm/project.h"
#include "sim/court/action.h"
#include "sim/court/matter.h"
#include "sim/court/office.h"
#include "sim/event.h"
#include "sim/purse.h"
#include "sim/realm/deal.h"
#include "sim/realm/gale.h"
#include "sim/realm/project.h"
#include "sim/realm/research.h"
#include "sim/realm/seat.h"
#include "sim/realm/strife.h"
#include "sim/realm/travel.h"
#include "sim/war/battle.h"
#include "sim/war/force.h"
#include "sim/war/siege.h"
#include "sim/worlds/edict.h"

#include <string.h>

void order_apply(World *world, Order order)
{
    Price price = order_price(&world->state, &order);
    House *house = house_edit(world, order.house);
    house->points -= order.points = price.points;
    house->treasury -= order.crowns = price.crowns;
    if (order.kind == ORDER_ISSUE) {
        Edict edict = edict_draft(&world->state, &order);
        memcpy(order.lender, edict.lender, sizeof order.lender);
        memcpy(order.lent, edict.lent, sizeof order.lent);
    }
    if (order.kind == ORDER_FIGHT)
        fight_apply(world, &order);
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
    if (order->kind == ORDER_FIGHT)
        return false;
    House *house = house_edit(world, id);
    house->points += order->points;
    house->treasury = MIN(house->treasury + order->crowns, TREASURY_LIMIT);
    table_remove(intents, sizeof(Order), latest);
    return true;
}

/* Orders of the first round leave the index as it is until the round ends. Replies come before any
 * new offer could replace the one that they answer. */
typedef enum Round { ROUND_WORKS, ROUND_REPLIES, ROUND_COURT, ROUND_COUNT } Round;

static const struct {
    Round round;
    void (*resolve)(World *world, const Order *order);
} resolvers[OrderKind_COUNT] = {
    [ORDER_ISSUE] = {ROUND_WORKS, issue_resolve},
    [ORDER_CANCEL] = {ROUND_WORKS, cancel_resolve},
    [ORDER_COMMISSION] = {ROUND_WORKS, commission_resolve},
    [ORDER_APPOINT] = {ROUND_WORKS, appoint_resolve},
    [ORDER_ENTRUST] = {ROUND_WORKS, entrust_resolve},
    [ORDER_TRAVEL] = {ROUND_WORKS, travel_resolve},
    [ORDER_RESEARCH] = {ROUND_COURT, research_resolve},
    [ORDER_ANSWER] = {ROUND_REPLIES, answer_resolve},
    [ORDER_ACCEPT] = {ROUND_REPLIES, reply_resolve},
    [ORDER_DECLINE] = {ROUND_REPLIES, reply_resolve},
    [ORDER_ACT] = {ROUND_COURT, act_resolve},
    [ORDER_OFFER] = {ROUND_COURT, offer_resolve},
    [ORDER_DESIGN] = {ROUND_REPLIES, design_resolve},
    [ORDER_PLAN] = {ROUND_COURT, plan_resolve},
    [ORDER_RAISE] = {ROUND_COURT, raise_resolve},
    [ORDER_ENLARGE] = {ROUND_COURT, enlarge_resolve},
    [ORDER_DISBAND] = {ROUND_COURT, disband_resolve},
    [ORDER_REFIT] = {ROUND_COURT, refit_resolve},
    [ORDER_COMMAND] = {ROUND_COURT, command_resolve},
    [ORDER_STATION] = {ROUND_COURT, station_resolve},
    [ORDER_HUNT] = {ROUND_COURT, hunt_resolve},
    [ORDER_BESIEGE] = {ROUND_COURT, besiege_resolve},
    [ORDER_CALL] = {ROUND_COURT, call_resolve},
    [ORDER_RECALL] = {ROUND_WORKS, recall_resolve},
    [ORDER_LEAVE] = {ROUND_COURT, leave_resolve},
    [ORDER_TAKE] = {ROUND_COURT, take_resolve},
    [ORDER_ATTACK] = {ROUND_COURT, attack_resolve},
};

/* What this month's orders have done so far, which the index does not show until the end. */
typedef struct Unindexed {
    bool *appointed;     /* by character */
    int projects_before; /* those with later ids were begun by the realm now in hand */
} Unindexed;

static bool is_forestalled(const State *state, const Order *order, const Unindexed *done)
{
    for (ProjectId id = {state_count(state, TABLE_PROJECT)}; id.n > done->projects_before; id.n--)
        if (SAME(project_get(state, id)->kind, order->project) &&
            SAME(project_get(state, id)->planet, order->planet))
            return true;
    return (order->kind == ORDER_APPOINT || order->kind == ORDER_COMMISSION ||
            order->kind == ORDER_ENTRUST) &&
           done->appointed[order->character.n];
}

static void resolve(World *world, const Order *order, Unindexed *done)
{
    /* It was paid for when it was given, and is booked now that it cannot be undone. */
    house_edit(world, order->house)->ledger[ENTRY_ORDERS] -= order->crowns;
    if (!order_check_unpriced(&world->state, order).kind &&
        !is_forestalled(&world->state, order, done)) {
        if (order->kind == ORDER_APPOINT)
            done->appointed[order->character.n] = true;
        if (order->agent.n)
            agent_take_credit(world, order);
        resolvers[order->kind].resolve(world, order);
        return;
    }
    house_refund(world, order->house, order->crowns);
    event_tell(world, (Event){.kind = EVENT_ORDER_FAILED,
                              .house = order->house,
                              .planet = order->planet,
                              .character = order->character,
                              .edict = order->edict,
                              .designation = order->designation,
                              .project = order->project,
                              .amount = order->crowns});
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
                if (resolvers[order->kind].resolve && resolvers[order->kind].round == round)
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
