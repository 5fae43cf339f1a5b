#include "ai/diplomacy.h"

#include "ai/dealing.h"
#include "rules/court/opinion.h"
#include "rules/court/outcome.h"
#include "rules/realm/gale.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "rules/realm/verdict.h"

/* It offers only what would be accepted, to a seat too, and adds crowns to make it so. */
static void propose(Gatherer *gatherer, Deal deal, Motive motive)
{
    const AiDiplomacy *policy = &gatherer->content->ai_diplomacy;
    const State *state = gatherer->state;
    deal.proposer = gatherer->concerns.house;
    if (deal_check(state, &deal).kind)
        return;
    Worth worth = {0};
    worth_gain(&worth, motive, house_price_of(state, deal.proposer, FIXED_ONE),
               deal_worth(state, &deal, deal.proposer));
    Fixed lacking = -deal_verdict(state, &deal, deal.other, NULL);
    if (lacking > 0) {
        Fixed crowns = house_price_of(state, deal.other, lacking);
        Fixed round_sum = FIXED(policy->round_sum);
        Fixed spare =
            fixed_mul_trunc(house_get(state, deal.proposer)->treasury, policy->sweetener_limit);
        if (crowns > MIN(spare, DEAL_CROWNS_LIMIT - round_sum))
            return;
        crowns = (crowns / round_sum + 1) * round_sum;
        deal.items[deal.count++] = (Clause){.kind = CLAUSE_CROWNS, .crowns = crowns};
        appraise_cost(&worth, &gatherer->concerns, crowns);
    }
    gatherer_offer(gatherer, deal_order(&deal), worth);
}

/* An offer can name no finer share. */
static Fixed whole_percent(Fixed share)
{
    return PERCENT(fixed_round(share * 100));
}

static void propose_one(Gatherer *gatherer, HouseId other, Clause clause, Motive motive)
{
    propose(gatherer, (Deal){.other = other, {clause}, 1}, motive);
}

static bool wants_pact(const Gatherer *gatherer, HouseId other, PactKind kind)
{
    const AiDiplomacy *policy = &gatherer->content->ai_diplomacy;
    return house_regard(gatherer->state, gatherer->concerns.house, other, NULL) >=
               policy->pact_regard &&
           house_pact_count(gatherer->state, gatherer->concerns.house, kind) <
               policy->pacts_enough &&
           house_pact_count(gatherer->state, other, kind) < policy->pacts_enough;
}

static void treat_as_sovereign(Gatherer *gatherer, HouseId other)
{
    const AiDiplomacy *policy = &gatherer->content->ai_diplomacy;
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    int month = state_game(state)->month;
    if (month + policy->canvass_months >= gale_calendar_end(state) &&
        house_get(state, house)->votes > policy->canvass_above)
        propose_one(gatherer, other, (Clause){.kind = CLAUSE_VOTES, .asked = true},
                    MOTIVE_AMBITION);
    if (SAME(house_get(state, other)->liege, house) &&
        gatherer->concerns.raid_risk > policy->levy_risk)
        propose(gatherer,
                (Deal){.other = other,
                       {{.kind = CLAUSE_LEVY, .asked = true, .share = FIXED_ONE},
                        {.kind = CLAUSE_SPOILS, .crowns = FIXED(policy->levy_spoils)}},
                       2},
                MOTIVE_GALE);
    if (!house_commands(state, house, other) && month >= PEACEFUL_MONTHS)
        propose(gatherer,
                (Deal){.other = other,
                       {{.kind = CLAUSE_FEALTY, .asked = true},
                        {.kind = CLAUSE_TRIBUTE,
                         .asked = true,
                         .share = whole_percent(policy->fealty_tribute)},
                        {.kind = CLAUSE_PROTECTION}},
                       3},
                MOTIVE_AMBITION);
}

static void treat_with_liege(Gatherer *gatherer, HouseId liege)
{
    const House *own = house_get(gatherer->state, gatherer->concerns.house);
    Fixed eased = own->tribute - gatherer->content->ai_diplomacy.tribute_relief;
    if (own->stance >= STANCE_COMPLAINING && eased >= 0)
        propose_one(gatherer, liege,
                    (Clause){.kind = CLAUSE_TRIBUTE, .share = whole_percent(eased)}, MOTIVE_MONEY);
    if (own->stance >= STANCE_OBSTRUCTING)
        propose_one(gatherer, liege, (Clause){.kind = CLAUSE_RELEASE, .asked = true},
                    MOTIVE_AMBITION);
}

/* As the Diet nears, a seat that began as a vassal pledges its votes to its liege, for a debt. */
static void make_king(Gatherer *gatherer, HouseId liege)
{
    const AiDiplomacy *policy = &gatherer->content->ai_diplomacy;
    const State *state = gatherer->state;
    const House *own = house_get(state, gatherer->concerns.house);
    Deal deal = {
        gatherer->concerns.house,
        liege,
        {{.kind = CLAUSE_VOTES},
         {.kind = CLAUSE_SPOILS, .asked = true, .crowns = state->content->court.kingmakers_due}},
        2};
    if (!own->began_sworn || own->ending ||
        state_game(state)->month + policy->kingmaker_months < gale_calendar_end(state) ||
        deal_check(state, &deal).kind || deal_verdict(state, &deal, liege, NULL) < 0)
        return;
    Worth worth = {0};
    worth_gain(&worth, MOTIVE_AMBITION, fixed_mul(own->power, policy->kingmaking),
               house_get(state, liege)->votes);
    gatherer_offer(gatherer, deal_order(&deal), worth);
}

static void treat_with(Gatherer *gatherer, HouseId other)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    if (SAME(other, house) || pact_find(state, house, other, PACT_REBUFF))
        return;
    if (gatherer->concerns.is_sovereign)
        treat_as_sovereign(gatherer, other);
    if (SAME(house_get(state, house)->liege, other))
        treat_with_liege(gatherer, other);
    if (wants_pact(gatherer, other, PACT_TRADE) && house_get(state, other)->capital.n &&
        house_get(state, house)->capital.n)
        propose_one(gatherer, other, (Clause){.kind = CLAUSE_TRADE}, MOTIVE_TRADE);
    if (wants_pact(gatherer, other, PACT_ALLIANCE) &&
        SAME(house_get(state, house)->liege, house_get(state, other)->liege))
        propose_one(gatherer, other, (Clause){.kind = CLAUSE_ALLIANCE}, MOTIVE_SAFETY);
}

static void consider_attack(Gatherer *gatherer, HouseId other)
{
    const State *state = gatherer->state;
    Order order =
        ORDER(gatherer->concerns.house, attack, .planet = house_least_holding(state, other, true));
    if (!order.attack.planet.n || order_check_unpriced(state, &order).kind)
        return;
    Strife strife = attack_strife(state, &order);
    Worth worth = {0};
    worth_gain(&worth, MOTIVE_AMBITION, strife_worth(&gatherer->concerns, &strife), FIXED_ONE);
    gatherer_offer(gatherer, order, worth);
}

void gather_abroad(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house, liege = house_get(state, house)->liege;
    EACH(offer, offer_between(state, house.n, house.n)) {
        Deal deal = offer_deal(offer);
        Worth worth = {0};
        Fixed gain = deal_verdict(state, &deal, house, NULL) < 0
                         ? 0
                         : MAX(deal_worth(state, &deal, house), FIXED_ONE);
        worth_gain(&worth, MOTIVE_AMBITION, gain, house_price_of(state, house, FIXED_ONE));
        gatherer_offer(gatherer, ORDER(house, accept, .other = offer->proposer), worth);
    }
    EACH(strife, strife_all(state)) {
        HouseId enemy = SAME(strife->foe, house) ? strife->house : strife->foe;
        bool sues = SAME(strife->foe, house) || (SAME(strife->house, house) && strife->war.n);
        if (sues && !pact_find(state, house, enemy, PACT_REBUFF))
            propose_one(gatherer, enemy, (Clause){.kind = CLAUSE_TRUCE}, MOTIVE_SAFETY);
    }

    HouseId other = {1 + gatherer_turn(gatherer, state_count(state, TABLE_HOUSE))};
    treat_with(gatherer, other);
    if (liege.n && !SAME(liege, other) && house_get(state, house)->stance >= STANCE_COMPLAINING)
        treat_with(gatherer, liege);
    if (liege.n && house_get(state, house)->seat)
        make_king(gatherer, liege);
    if (gatherer->concerns.is_sovereign)
        consider_attack(gatherer, other);
}
