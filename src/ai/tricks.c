#include "ai/tricks.h"

#include "rules/court/action.h"
#include "rules/orders/check.h"
#include "rules/realm/gale.h"
#include "rules/realm/research.h"

enum { TERROR_MONTHS = 4, FLATTERIES = 1 };

static void appoint_kin(const State *state, HouseId house, OrderList *orders)
{
    EACH(planet, house_holdings(state, house)) {
        CharacterId viceroy = planet_get(state, *planet)->viceroy;
        if (viceroy.n && SAME(character_get(state, viceroy)->house, house))
            continue;
        EACH(kin, house_members(state, house)) {
            Order order = ORDER(house, appoint, .character = *kin, .planet = *planet);
            if (!order_check(state, &order).kind) {
                ARRAY_PUSH(orders, order);
                return;
            }
        }
    }
}

static Fixed fear_of(const Action *action)
{
    Fixed fear = 0;
    EACH(outcome, action->outcomes)
        fear += outcome->change == CHANGE_FEAR ? outcome->amount : 0;
    return fear;
}

/* The action that costs no crowns, and does the most for each point. */
static Order best_action(const State *state, HouseId house, CharacterId id, bool terror)
{
    const Content *content = content_for(state, house);
    Order best = ORDER(house, act, );
    Fixed most = 0;
    EACH_UNLOCKED(ActionId, kind, content, DEF_ACTION) {
        const Action *action = action_get(content, kind);
        Order order = ORDER(house, act, .action = kind, .character = id);
        Fixed gain = (terror ? fear_of(action) : action->loyalty) / MAX(action->points, 1);
        if (gain > most && !action->crowns && (terror || action->points == 1) &&
            !order_check(state, &order).kind) {
            best = order;
            most = gain;
        }
    }
    return best;
}

void tricks_play(const Snapshot *snapshot, OrderList *orders)
{
    const State *state = &snapshot->state;
    HouseId house = snapshot->viewer;
    int month = state_game(state)->month, verdict = gale_calendar_end(state);
    bool terror = (month < verdict ? verdict - month : 12 - month % 12) <= TERROR_MONTHS;
    appoint_kin(state, house, orders);

    HouseIds vassals = house_vassals(state, house);
    for (int i = 0; i < (terror ? vassals.count : MIN(vassals.count, FLATTERIES)); i++) {
        HouseId vassal = vassals.items[(month * FLATTERIES + i) % vassals.count];
        Order order = best_action(state, house, house_get(state, vassal)->head, terror);
        if (order.act.action.n)
            ARRAY_PUSH(orders, order);
    }
}

bool tricks_forbid(const Snapshot *snapshot, const Order *order)
{
    return (order->kind == ORDER_APPOINT || order->kind == ORDER_ENTRUST) &&
           !SAME(character_get(&snapshot->state, ORDER_ARGUMENT(order, CharacterId))->house,
                 snapshot->viewer);
}
