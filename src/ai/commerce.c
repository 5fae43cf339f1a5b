#include "ai/commerce.h"

#include "ai/proposal.h"
#include "rules/court/opinion.h"
#include "rules/realm/charter.h"
#include "rules/realm/claim.h"
#include "rules/realm/commerce.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"
#include "rules/realm/worth.h"

/* With the upper hand, it names a price, as far as the other is known to have the crowns. */
static void seek_rights(Gatherer *gatherer, HouseId other)
{
    const Content *content = gatherer->concerns.content;
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    Deal deal = {house, other, {{.kind = CLAUSE_TRADE}}, 1};
    if (!house_get(state, other)->capital.n || deal_check(state, &deal).kind ||
        trade_terms(state, house, other) == TERMS_EMBARGO)
        return;
    /* Rights that have long to run are not traded in for the sake of a tariff. */
    int months = rights_months_gained(state, house, other);
    if (months < content->diplomacy.pact_months - content->commerce.renewal_months)
        return;
    Dependence trade = trade_opened(state, house, other);
    bool is_sociable =
        MAX(house_pact_count(state, house, PACT_TRADE),
            house_pact_count(state, other, PACT_TRADE)) < content->ai_diplomacy.pacts_enough &&
        house_regard(state, house, other, NULL) >= content->ai_diplomacy.pact_regard;
    if (!is_sociable && trade.own < content->ai_commerce.least_trade)
        return;
    Fixed price = dependence_leverage(&content->commerce, &trade) * months;
    price =
        FIXED(fixed_round(MIN(price, MIN(house_get(state, other)->coffers, DEAL_CROWNS_LIMIT))));
    if (price)
        deal.items[deal.count++] = (Clause){.kind = CLAUSE_CROWNS, .asked = true, .crowns = price};
    propose(gatherer, deal, MOTIVE_TRADE, 0);
}

/* Whether it wishes the other harm: as the object of its plan, a feud, or one who is about to win.
 */
static bool is_enemy(const Gatherer *gatherer, HouseId other)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    if (house_commands(state, house, other) || house_commands(state, other, house))
        return false;
    return (SAME(gatherer->agenda.target, other) && gatherer->agenda.step >= STEP_ARM) ||
           houses_feud(state, house, other) ||
           house_get(state, other)->votes >
               MAX(gatherer->concerns.content->ai_commerce.embargo_above,
                   house_get(state, house)->votes);
}

/* It taxes those who need it more than it needs them, and cuts off such an enemy, unless it would
 * have to break its word to one whom it does not hate, or a word that it has only lately given. */
static TradeTerms terms_for(const Gatherer *gatherer, HouseId other, const Dependence *trade)
{
    const AiCommerce *policy = &gatherer->concerns.content->ai_commerce;
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    if (trade->theirs < MAX(fixed_mul(trade->own, policy->upper_hand), policy->least_trade) ||
        house_commands(state, house, other) || !hubs_trade(state, house, other))
        return TERMS_OPEN;
    Fixed regard = house_regard(state, house, other, NULL);
    bool would_break_faith = regard < policy->faithless_below &&
                             rights_months_gained(state, house, other) >= policy->terms_months;
    if (is_enemy(gatherer, other) &&
        (!pact_find(state, house, other, PACT_TRADE) || would_break_faith))
        return TERMS_EMBARGO;
    bool is_foreign = !SAME(house_sovereign(state, house), house_sovereign(state, other));
    return is_foreign && regard < policy->tariff_below &&
                   rights_months_gained(state, house, other) >= policy->terms_months &&
                   !rights_broken_by(state, house, other, TERMS_TARIFF)
               ? TERMS_TARIFF
               : TERMS_OPEN;
}

/* Terms that it has laid stay for a while, so that they do not follow every change of prices. */
static void review_terms(Gatherer *gatherer, HouseId other)
{
    const Content *content = gatherer->concerns.content;
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    TradeTerms present = trade_terms(state, house, other);
    if (present && terms_age(state, house, other) < content->ai_commerce.terms_months)
        return;
    Dependence trade = houses_dependence(state, house, other);
    TradeTerms terms = present == TERMS_EMBARGO && is_enemy(gatherer, other)
                           ? present
                           : terms_for(gatherer, other, &trade);
    if (terms != present)
        gatherer_offer_for(
            gatherer, ORDER(house, trade, .other = other, .terms = terms), MOTIVE_TRADE,
            fixed_mul(MAX(terms ? trade.theirs : trade.own, content->ai_commerce.least_trade),
                      content->ai_commerce.terms));
}

static void deal_with(Gatherer *gatherer, HouseId other)
{
    if (SAME(other, gatherer->concerns.house))
        return;
    review_terms(gatherer, other);
    seek_rights(gatherer, other);
}

/* A different good or world each time. */
static Clause grant_of(const Concerns *concerns, HouseId liege, bool asked)
{
    PlanetIds worlds = house_holdings(concerns->state, liege);
    int pick = concerns_pick(concerns, Good_COUNT + worlds.count);
    return pick < Good_COUNT ? (Clause){.kind = CLAUSE_MONOPOLY, .asked = asked, .good = (Good)pick}
                             : (Clause){.kind = CLAUSE_CHARTER,
                                        .asked = asked,
                                        .planet = worlds.items[pick - Good_COUNT]};
}

static bool holds_charter(const State *state, HouseId house)
{
    EACH_CHARTER_HELD(charter, state, house)
    return true;
    return false;
}

/* A charter buys a vassal's loyalty, and trade rights the goods of one that it has lost. */
static void treat_with_vassals(Gatherer *gatherer)
{
    const Concerns *concerns = &gatherer->concerns;
    const State *state = gatherer->state;
    EACH_COURTED(vassal, concerns, house_vassals(state, concerns->house)) {
        if (house_withholds_tribute(state, *vassal))
            seek_rights(gatherer, *vassal);
        if (house_get(state, *vassal)->stance == STANCE_COMPLAINING &&
            !holds_charter(state, *vassal))
            propose_one(gatherer, *vassal, grant_of(concerns, concerns->house, false),
                        MOTIVE_LOYALTY,
                        fixed_mul(loyalty_worth(concerns, *vassal),
                                  concerns->content->ai_commerce.charter));
    }
}

void gather_commerce(Gatherer *gatherer)
{
    const Concerns *concerns = &gatherer->concerns;
    const State *state = gatherer->state;
    const House *own = house_get(state, concerns->house);
    if (!own->capital.n || !concerns_turn_to(concerns, 1))
        return;
    HouseIds peers = house_peers(state, concerns->house), everyone = state_houses(state);
    EACH(pact, pact_between(state, concerns->house.n, concerns->house.n))
        if (pact->kind == PACT_TRADE || pact->kind == PACT_TARIFF || pact->kind == PACT_EMBARGO)
            deal_with(gatherer, pact->other);
        else if (pact->kind == PACT_AFFRONT && trade_terms(state, pact->other, concerns->house))
            seek_rights(gatherer, pact->other);
    deal_with(gatherer, peers.items[concerns_pick(concerns, peers.count)]);
    seek_rights(gatherer, everyone.items[concerns_pick(concerns, everyone.count)]);
    treat_with_vassals(gatherer);
    if (own->liege.n && !holds_charter(state, concerns->house) &&
        house_craving(state, concerns->house, BOON_CROWNS) > FIXED_ONE)
        propose(
            gatherer,
            (Deal){.other = own->liege, {grant_of(concerns, own->liege, true)}, 1, MANNER_PETITION},
            MOTIVE_MONEY, 0);
}
