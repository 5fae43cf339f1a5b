#include "rules/orders/check.h"

#include "rules/court/action.h"
#include "rules/court/matter.h"
#include "rules/court/office.h"
#include "rules/realm/character.h"
#include "rules/realm/deal.h"
#include "rules/realm/gale.h"
#include "rules/realm/project.h"
#include "rules/realm/research.h"
#include "rules/realm/seat.h"
#include "rules/realm/strife.h"
#include "rules/war/battle.h"
#include "rules/war/force.h"
#include "rules/war/siege.h"
#include "rules/worlds/edict.h"

#include <string.h>

static const OrderRule order_rules[OrderKind_COUNT] = {
    [ORDER_ISSUE] = {"issue %e on %p as %d", issue_price, issue_check},
    [ORDER_CANCEL] = {"cancel %e on %p", NULL, cancel_check},
    [ORDER_COMMISSION] = {"commission %j on %p led by %c with %t", commission_price,
                          commission_check},
    [ORDER_APPOINT] = {"appoint %c to %p", appoint_price, appoint_check},
    [ORDER_ENTRUST] = {"entrust %c with %s from %q", appoint_price, entrust_check},
    [ORDER_ANSWER] = {"answer %m with %w", answer_price, answer_check},
    [ORDER_OFFER] = {"offer %h: %l", offer_price, offer_check},
    [ORDER_ACCEPT] = {"accept %h", NULL, reply_check},
    [ORDER_DECLINE] = {"decline %h", NULL, reply_check},
    [ORDER_ATTACK] = {"attack %p by %v", attack_price, attack_check},
    [ORDER_TRAVEL] = {"travel to %p", travel_price, travel_check},
    [ORDER_RESEARCH] = {"research %r", research_price, research_check},
    [ORDER_RAISE] = {"raise %k at %p", raise_price, raise_check},
    [ORDER_ENLARGE] = {"enlarge %f", enlarge_price, enlarge_check},
    [ORDER_DISBAND] = {"disband %f", force_order_price, disband_check},
    [ORDER_REFIT] = {"refit %f to %k", refit_price, refit_check},
    [ORDER_COMMAND] = {"command %f by %c", force_order_price, command_check},
    [ORDER_STATION] = {"station %f at %y", force_order_price, station_check},
    [ORDER_HUNT] = {"hunt with %f", force_order_price, hunt_check},
    [ORDER_PLAN] = {"plan %f: %n", NULL, plan_check},
    [ORDER_DESIGN] = {"design %k: %g", NULL, design_check},
    [ORDER_BESIEGE] = {"besiege by %b", force_order_price, besiege_check},
    [ORDER_FIGHT] = {"fight on route %o", NULL, fight_check},
    [ORDER_CALL] = {"call the last gale", call_price, call_check},
    [ORDER_LEAVE] = {"leave the table", NULL, leave_check},
    [ORDER_RECALL] = {"recall %h", NULL, recall_check},
    [ORDER_TAKE] = {"take %h", NULL, take_check},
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
        {"%e", order->edict.n},     {"%j", order->project.n},
        {"%a", order->action.n},    {"%p", order->kind != ORDER_ENTRUST && order->planet.n},
        {"%s", order->mandate.n},   {"%m", order->matter.n},
        {"%w", order->answer},      {"%h", order->other.n},
        {"%l", order->clause[0]},   {"%c", order->character.n},
        {"%r", order->discovery.n}, {"%f", order->force.n},
        {"%k", order->design.n},    {"%y", order->system.n},
    };
    const char *pattern = order_rules[order->kind].pattern;
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (!strstr(pattern, parts[i].slot) != !parts[i].value)
            return false;
    Deal deal = order_deal(order);
    return (!deal.count || deal_is_well_formed(&deal)) &&
           (strstr(pattern, "%d") || !order->designation.n) &&
           (strstr(pattern, "%t") || order_team(order).count == (order->character.n != 0));
}

Price order_price(const State *state, const Order *order)
{
    const OrderRule *rule = &order_rules[order->kind];
    Price price = rule->price ? rule->price(state, order) : (Price){0};
    return (Price){order->agent.n ? 0 : price.points, price.crowns};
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
