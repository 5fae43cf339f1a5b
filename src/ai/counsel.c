#include "ai/counsel.h"

#include "ai/options.h"
#include "ai/team.h"
#include "rules/realm/house.h"
#include "rules/realm/project.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/edict.h"

/* Options looked into before giving up, and months of income for which it will save. */
enum { PATIENCE = 40, SAVING_MONTHS = 8 };

static int by_worth(const void *left, const void *right)
{
    const Counsel *a = left, *b = right;
    return a->worth != b->worth ? COMPARE(b->worth, a->worth) : COMPARE(a->serial, b->serial);
}

static bool takes_people(const Order *order)
{
    return order->kind == ORDER_COMMISSION || order->kind == ORDER_APPOINT;
}

/* Orders are checked one by one against the same snapshot, so those that could use up each other's
 * ADM or people are kept apart. */
static bool clashes(const Order *a, const Order *b)
{
    return (a->planet.n && SAME(a->planet, b->planet)) || (takes_people(a) && takes_people(b)) ||
           (a->kind == ORDER_TRAVEL && b->kind == ORDER_TRAVEL) ||
           (a->character.n && SAME(a->character, b->character));
}

static bool clashes_with_any(const Order *order, const Counsel *chosen, int count)
{
    for (int i = 0; i < count; i++)
        if (clashes(order, &chosen[i].order))
            return true;
    return false;
}

static Loan loan_for(const State *state, const Order *order)
{
    if (order->kind != ORDER_ISSUE)
        return (Loan){0};
    EdictTerms terms = edict_terms(state, order->house, order->edict, order->planet);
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
        (project_site_check(state, order->house, order->project, order->planet).kind ||
         !team_suggest(snapshot, order)))
        return false;
    return !order_check_unpriced(state, order).kind;
}

void counsel_take(const Snapshot *snapshot, CounselList *counsel)
{
    const State *state = &snapshot->state;
    const House *house = house_get(state, snapshot->viewer);
    Price left = {house->points, house->treasury};
    counsel->count = 0;
    options_gather(snapshot, counsel);
    ARRAY_SORT(counsel, by_worth);

    Loans promised = {0};
    int chosen = 0, tried = 0;
    for (int i = 0; i < counsel->count && left.points && tried < PATIENCE; i++) {
        Counsel option = counsel->items[i];
        if (clashes_with_any(&option.order, counsel->items, chosen))
            continue;
        tried++;
        if (!prepare(snapshot, &option.order))
            continue;
        Loan loan = loan_for(state, &option.order);
        if (!can_borrow(state, &option, &loan, &promised))
            continue;
        Price price = order_price(state, &option.order);
        if (price.points <= left.points && price.crowns <= left.crowns) {
            counsel->items[chosen++] = option;
            ARRAY_PUSH(&promised, loan);
            left = (Price){left.points - price.points, left.crowns - price.crowns};
        } else if (option.order.kind == ORDER_COMMISSION &&
                   price.crowns - left.crowns <=
                       house_income(state, snapshot->viewer, NULL) * SAVING_MONTHS) {
            left.crowns = 0;
        }
    }
    counsel->count = chosen;
    ARRAY_FREE(&promised);
}

bool counsel_is_due(const State *state, HouseId house)
{
    return !house_get(state, house)->liege.n || (state_game(state)->month + house.n) % 3 == 0;
}
