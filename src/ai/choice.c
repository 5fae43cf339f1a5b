#include "ai/choice.h"

#include "ai/agenda.h"
#include "ai/answer.h"
#include "ai/diplomacy.h"
#include "ai/options.h"
#include "ai/pursuit.h"
#include "ai/team.h"
#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/diet/motion.h"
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
                          type == &field_type_MatterKindId || type == &field_type_AimKindId;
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
    bool once = a->kind == ORDER_TRAVEL || a->kind == ORDER_ATTACK || a->kind == ORDER_CONTEST ||
                a->kind == ORDER_ADOPT || a->kind == ORDER_CONCEDE || a->kind == ORDER_RESEARCH ||
                a->kind == ORDER_CALL;
    return (a->kind == b->kind && once) || (order_moves(a) && order_moves(b)) ||
           (order_gives_work(a) && order_gives_work(b)) || name_the_same(a, b) ||
           orders_give_the_same(state, a, b);
}

bool clashes_with_any(const State *state, const Order *order, const Counsel *chosen, int count)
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

static bool may_spend_savings(Motive motive)
{
    return motive == MOTIVE_AMBITION || motive == MOTIVE_SAFETY || motive == MOTIVE_GALE ||
           motive == MOTIVE_HUNGER || motive == MOTIVE_UNREST || motive == MOTIVE_DIET;
}

bool choice_allows(Choice *choice, Counsel *option)
{
    const State *state = &choice->snapshot->state;
    if (!prepare(choice->snapshot, &option->order))
        return false;
    Loan loan = loan_for(state, &option->order);
    Price price = order_price(state, &option->order), left = choice->left;
    if (!may_spend_savings(option->motive))
        left.crowns = MAX(left.crowns - choice->savings, 0);
    if (!can_borrow(state, option, &loan, &choice->promised))
        return false;
    if (price.points <= left.points && price.crowns <= left.crowns)
        return true;
    if (option->order.kind == ORDER_COMMISSION &&
        price.crowns - left.crowns <=
            house_income(state, option->order.house, NULL) * choice->policy->saving_months)
        choice->savings = choice->left.crowns;
    return false;
}

bool choice_try(Choice *choice, int place, Counsel option)
{
    const State *state = &choice->snapshot->state;
    if (!choice_allows(choice, &option))
        return false;
    Counsel *options = choice->options->items;
    memmove(&options[choice->chosen + 1], &options[choice->chosen],
            sizeof option * (size_t)(place - choice->chosen));
    options[choice->chosen++] = option;
    ARRAY_PUSH(&choice->promised, loan_for(state, &option.order));
    Price price = order_price(state, &option.order);
    choice->left = (Price){choice->left.points - price.points, choice->left.crowns - price.crowns};
    return true;
}

Choice choice_begin(const Snapshot *snapshot, Gatherer *gatherer)
{
    const House *house = house_get(&snapshot->state, snapshot->viewer);
    options_gather(gatherer);
    ARRAY_SORT(gatherer->options, by_worth);
    return (Choice){snapshot, &gatherer->concerns.content->ai_planning, gatherer->options,
                    .left = {house->points, house->treasury},
                    .savings = agenda_savings(&gatherer->concerns, &gatherer->agenda)};
}

Gatherer gatherer_of(const Snapshot *snapshot, Temper temper, CounselList *counsel)
{
    counsel->count = 0;
    return (Gatherer){&snapshot->state, concerns_of(snapshot, temper), {snapshot->viewer}, counsel};
}

void choice_end(Choice *choice)
{
    choice->options->count = choice->chosen;
    ARRAY_FREE(&choice->promised);
}

void choice_take_best(Choice *choice)
{
    CounselList *options = choice->options;
    for (int i = 0, tried = 0;
         i < options->count && choice->left.points > 0 && tried < choice->policy->patience; i++)
        if (!clashes_with_any(&choice->snapshot->state, &options->items[i].order, options->items,
                              choice->chosen)) {
            tried++;
            choice_try(choice, i, options->items[i]);
        }
    choice_end(choice);
}
