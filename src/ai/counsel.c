#include "ai/counsel.h"

#include "ai/agenda.h"
#include "ai/answer.h"
#include "ai/diplomacy.h"
#include "ai/options.h"
#include "ai/pursuit.h"
#include "ai/team.h"
#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/realm/agenda.h"
#include "rules/realm/house.h"
#include "rules/realm/offer.h"
#include "rules/realm/project.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/edict.h"

#include <string.h>

static int by_worth(const void *left, const void *right)
{
    const Counsel *a = left, *b = right;
    return a->worth != b->worth ? COMPARE(b->worth, a->worth) : COMPARE(a->serial, b->serial);
}

static bool name_the_same(const Order *a, const Order *b)
{
    EACH(argument, order_arguments(a->kind)) {
        const FieldType *type = argument->type;
        bool is_used_up = type == &field_type_PlanetId || type == &field_type_CharacterId ||
                          type == &field_type_HouseId || type == &field_type_ForceId ||
                          type == &field_type_MatterKindId;
        int64_t value = is_used_up && !argument->each ? field_get(argument, a, 0) : 0;
        if (value && value == fields_find_value(order_arguments(b->kind), b, type))
            return true;
    }
    return false;
}

/* Orders are checked one by one against the same snapshot, so those that could use up each other's
 * ADM or people, or give the same thing twice, are kept apart. */
static bool clashes(const State *state, const Order *a, const Order *b)
{
    bool once = a->kind == ORDER_TRAVEL || a->kind == ORDER_ATTACK || a->kind == ORDER_CONTEST;
    return (a->kind == b->kind && once) || (order_gives_work(a) && order_gives_work(b)) ||
           name_the_same(a, b) || orders_give_the_same(state, a, b);
}

static bool clashes_with_any(const State *state, const Order *order, const Counsel *chosen,
                             int count)
{
    for (int i = 0; i < count; i++)
        if (clashes(state, order, &chosen[i].order))
            return true;
    return false;
}

static Loan loan_for(const State *state, const Order *order)
{
    if (order->kind != ORDER_ISSUE)
        return (Loan){0};
    EdictTerms terms = edict_terms(state, order->house, order->issue.edict, order->issue.planet);
    return loan_raise(state, order->house, terms.source, terms.adm);
}

typedef ARRAY(Loan) Loans;

/* Edicts on different planets can draw on one lender. The capital's ADM is dear, and is borrowed
 * only against hunger and riots. */
static bool can_borrow(const State *state, const Counsel *option, const Loan *loan,
                       const Loans *promised)
{
    if (loan->lent[TIER_CAPITAL] && option->motive != MOTIVE_HUNGER &&
        option->motive != MOTIVE_UNREST)
        return false;
    EACH_CHOICE(Tier, tier) {
        PlanetId lender = loan->lender[tier];
        int others = 0;
        EACH(other, *promised)
            others += loan_from(other, lender);
        if (others &&
            others + loan_from(loan, lender) > planet_adm_free(state, option->order.house, lender))
            return false;
    }
    return true;
}

static bool prepare(const Snapshot *snapshot, Order *order)
{
    const State *state = &snapshot->state;
    if (order->kind == ORDER_COMMISSION &&
        (project_site_check(state, order->house, order->commission.project,
                            order->commission.planet)
             .kind ||
         !team_suggest(state, order)))
        return false;
    return !order_check_unpriced(state, order).kind;
}

/* Orders chosen so far, at the front of the options, and what is left to pay for more. */
typedef struct Choice {
    const Snapshot *snapshot;
    const AiPlanning *policy;
    CounselList *options;
    int chosen;
    Price left;
    Fixed savings; /* that only the plan, or a danger, may spend */
    Loans promised;
} Choice;

static bool may_spend_savings(Motive motive)
{
    return motive == MOTIVE_AMBITION || motive == MOTIVE_SAFETY || motive == MOTIVE_GALE ||
           motive == MOTIVE_HUNGER || motive == MOTIVE_UNREST;
}

/* Takes the option at `place` if it can be done, and saves for a project that soon could be. */
static bool choose(Choice *choice, int place, Counsel option)
{
    const State *state = &choice->snapshot->state;
    if (!prepare(choice->snapshot, &option.order))
        return false;
    Loan loan = loan_for(state, &option.order);
    Price price = order_price(state, &option.order), left = choice->left;
    if (price.crowns && !may_spend_savings(option.motive) &&
        price.crowns > left.crowns - choice->savings)
        left.crowns = MAX(left.crowns - choice->savings, 0);
    if (!can_borrow(state, &option, &loan, &choice->promised))
        return false;
    if (price.points > left.points || price.crowns > left.crowns) {
        if (option.order.kind == ORDER_COMMISSION &&
            price.crowns - left.crowns <=
                house_income(state, option.order.house, NULL) * choice->policy->saving_months)
            choice->savings = choice->left.crowns;
        return false;
    }
    Counsel *options = choice->options->items;
    memmove(&options[choice->chosen + 1], &options[choice->chosen],
            sizeof option * (size_t)(place - choice->chosen));
    options[choice->chosen++] = option;
    ARRAY_PUSH(&choice->promised, loan);
    choice->left = (Price){left.points - price.points, choice->left.crowns - price.crowns};
    return true;
}

static Choice choice_begin(const Snapshot *snapshot, Gatherer *gatherer)
{
    const House *house = house_get(&snapshot->state, snapshot->viewer);
    options_gather(gatherer);
    ARRAY_SORT(gatherer->options, by_worth);
    return (Choice){snapshot, &gatherer->concerns.content->ai_planning, gatherer->options,
                    .left = {house->points, house->treasury},
                    .savings = agenda_savings(&gatherer->concerns, &gatherer->agenda)};
}

static Gatherer gatherer_of(const Snapshot *snapshot, Temper temper, CounselList *counsel)
{
    counsel->count = 0;
    return (Gatherer){&snapshot->state, concerns_of(snapshot, temper), {snapshot->viewer}, counsel};
}

static void choice_end(Choice *choice)
{
    choice->options->count = choice->chosen;
    ARRAY_FREE(&choice->promised);
}

static void choose_best(Choice *choice)
{
    CounselList *options = choice->options;
    for (int i = 0, tried = 0;
         i < options->count && choice->left.points > 0 && tried < choice->policy->patience; i++)
        if (!clashes_with_any(&choice->snapshot->state, &options->items[i].order, options->items,
                              choice->chosen)) {
            tried++;
            choose(choice, i, options->items[i]);
        }
    choice_end(choice);
}

void counsel_take(const Snapshot *snapshot, CounselList *counsel)
{
    Gatherer gatherer = gatherer_of(snapshot, (Temper){0}, counsel);
    gatherer.agenda = agenda_advised(&gatherer.concerns);
    gather_replies(&gatherer);
    Choice choice = choice_begin(snapshot, &gatherer);
    choose_best(&choice);
}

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
    choose_best(&choice);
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
                given += choose(&choice, i, option);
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
