#include "ai/counsel.h"

#include "ai/agenda.h"
#include "ai/answer.h"
#include "ai/choice.h"
#include "ai/court.h"
#include "ai/diplomacy.h"
#include "ai/options.h"
#include "ai/pursuit.h"
#include "ai/team.h"
#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/realm/agenda.h"
#include "rules/realm/house.h"
#include "rules/realm/offer.h"
#include "rules/realm/policy.h"
#include "rules/realm/project.h"
#include "rules/realm/verdict.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/edict.h"

#include <string.h>

void counsel_answer(const Snapshot *snapshot, OrderList *orders)
{
    answers_give(snapshot, orders);
}

static bool is_same_plan(const Agenda *a, const Agenda *b)
{
    return a->want == b->want && SAME(a->target, b->target) && SAME(a->planet, b->planet) &&
           a->step == b->step;
}

void counsel_rule(const Snapshot *snapshot, Temper temper, Foresight foresight, OrderList *orders)
{
    CounselList counsel = {0};
    Price answers = answers_give(snapshot, orders);
    Gatherer gatherer = gatherer_of(snapshot, temper, &counsel);
    const Agenda *present = agenda_of(&snapshot->state, snapshot->viewer);
    gatherer.agenda = agenda_review(&gatherer.concerns, foresight);
    if (present ? !is_same_plan(present, &gatherer.agenda) : gatherer.agenda.want != WANT_NOTHING)
        ARRAY_PUSH(orders, agenda_order(&gatherer.agenda));

    Choice choice = choice_begin(snapshot, &gatherer);
    choice.left =
        (Price){choice.left.points - answers.points, MAX(choice.left.crowns - answers.crowns, 0)};
    choice_take_best(&choice);
    EACH(item, counsel)
        ARRAY_PUSH(orders, item->order);
    ARRAY_FREE(&counsel);
}

/* Policy_COUNT for what no policy would order. */
static int policy_for(const State *state, const Counsel *option)
{
    const Order *order = &option->order;
    if (order->kind == ORDER_RESEARCH)
        return POLICY_RESEARCH;
    if (order->kind == ORDER_ENLARGE || order->kind == ORDER_COMMAND || order->kind == ORDER_HUNT)
        return POLICY_FLEET;
    if (order->kind == ORDER_OFFER && option->motive == MOTIVE_TRADE &&
        !order->offer.clause[CLAUSE_2])
        return POLICY_ENVOYS;
    const Content *content = content_for(state, order->house);
    if (order->kind == ORDER_ACT && option->motive == MOTIVE_LOYALTY &&
        is_small_kindness(action_get(content, order->act.action)) &&
        !evidence_find(state, order->house, order->act.character) &&
        !character_get(state, order->act.character)->jailer.n)
        return POLICY_COURTESY;
    if (order->kind != ORDER_ISSUE || !planet_get(state, order->issue.planet)->holder.n ||
        edict_kind_get(content, order->issue.edict)->topic == TOPIC_GOVERNMENT)
        return Policy_COUNT;
    if (option->motive == MOTIVE_SUPPORT || option->motive == MOTIVE_NEGLECT)
        return POLICY_PRESENCE;
    return option->motive == MOTIVE_MONEY ? POLICY_REVENUE : POLICY_RELIEF;
}

static void answer_routine_offers(const State *state, HouseId house, OrderList *orders)
{
    EACH(offer, offer_between(state, house.n, house.n)) {
        Deal deal = offer_deal(offer);
        if (offer->due > state_game(state)->month + 1 || !offer_is_routine(state, offer))
            continue;
        bool pays = !deal_check(state, &deal).kind && deal_verdict(state, &deal, house, NULL) >= 0;
        ARRAY_PUSH(orders, pays ? ORDER(house, accept, .other = offer->proposer)
                                : ORDER(house, decline, .other = offer->proposer));
    }
}

void counsel_routine(const Snapshot *snapshot, OrderList *orders)
{
    const State *state = &snapshot->state;
    HouseId house = snapshot->viewer;
    if (house_keeps_policy(state, house, POLICY_ENVOYS))
        answer_routine_offers(state, house, orders);
    if (!house_spare_points(state, house))
        return;
    CounselList counsel = {0};
    Gatherer gatherer = gatherer_of(snapshot, (Temper){0}, &counsel);
    Choice choice = choice_begin(snapshot, &gatherer);
    int kept = 0;
    EACH(option, counsel) {
        int policy = policy_for(state, option);
        if (policy < Policy_COUNT && house_keeps_policy(state, house, (Policy)policy))
            counsel.items[kept++] = *option;
    }
    counsel.count = kept;
    choice.left =
        (Price){house_spare_points(state, house),
                fixed_mul(choice.left.crowns, gatherer.concerns.content->ai_council.policy_budget)};
    choice_take_best(&choice);
    EACH(item, counsel)
        ARRAY_PUSH(orders, item->order);
    ARRAY_FREE(&counsel);
}

/* An officer issues edicts, commissions projects, and does what earns no grudge and gives no
 * promise. */
static bool is_within_mandate(const State *state, const Character *officer, const Counsel *option)
{
    const Content *content = content_for(state, officer->master);
    const Order *order = &option->order;
    if (!(mandate_get(content, officer->mandate)->motives >> option->motive & 1))
        return false;
    if (order->kind == ORDER_ACT)
        return !officer->province.n && !evidence_find(state, order->house, order->act.character) &&
               !character_get(state, order->act.character)->jailer.n;
    PlanetId planet = ORDER_ARGUMENT(order, PlanetId);
    return (order->kind == ORDER_ISSUE || order->kind == ORDER_COMMISSION) &&
           (!officer->province.n || (planet_get(state, planet)->holder.n &&
                                     SAME(colony_at(state, planet)->province, officer->province)));
}

void counsel_delegate(const Snapshot *snapshot, CounselList *counsel)
{
    const State *state = &snapshot->state;
    Gatherer gatherer = gatherer_of(snapshot, (Temper){0}, counsel);
    const Agenda *agenda = agenda_of(state, snapshot->viewer);
    gatherer.delegated = true;
    gatherer.agenda = agenda ? *agenda : gatherer.agenda;
    Choice choice = choice_begin(snapshot, &gatherer);
    int most = choice.policy->officer_orders;
    choice.left.crowns = fixed_mul_trunc(choice.left.crowns, choice.policy->officer_budget);
    EACH(id, house_officers(state, snapshot->viewer))
        for (int i = choice.chosen, given = 0; i < counsel->count && given < most; i++) {
            Counsel option = counsel->items[i];
            option.order.agent = *id;
            if (is_within_mandate(state, character_get(state, *id), &option) &&
                !SAME(ORDER_ARGUMENT(&option.order, CharacterId), *id) &&
                !clashes_with_any(state, &option.order, counsel->items, choice.chosen))
                given += choice_try(&choice, i, option);
        }
    choice_end(&choice);
}

bool counsel_officers_are_due(const State *state, HouseId house)
{
    /* A month after a vassal's own counsel, if they are as frequent. */
    int period = content_for(state, house)->ai_planning.officer_months;
    return house_officers(state, house).count &&
           (state_game(state)->month + house.n - 1) % period == 0;
}

bool counsel_is_due(const State *state, HouseId house)
{
    int period = content_for(state, house)->ai_planning.vassal_months;
    return !house_get(state, house)->liege.n || (state_game(state)->month + house.n) % period == 0;
}
