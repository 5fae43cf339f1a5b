#include "rules/realm/verdict.h"

#include "rules/court/opinion.h"
#include "rules/realm/house.h"
#include "rules/realm/strife.h"

/* A clause as one of the two Houses sees it. */
typedef struct Weighing {
    const State *state;
    const Diplomacy *figures;
    const Deal *deal;
    const Clause *clause;
    HouseId self, other;
    bool gives;
} Weighing;

static Fixed craving(const Weighing *weighing, Boon boon)
{
    return character_craving(weighing->state, house_get(weighing->state, weighing->self)->head,
                             boon);
}

/* The Power of one realm or domain as a multiple of another's, up to a limit. */
static Fixed strength_ratio(const State *state, HouseId house, HouseId to, Fixed most)
{
    return MIN(
        fixed_div(house_realm_power(state, house), MAX(house_realm_power(state, to), FIXED_ONE)),
        most);
}

static Fixed crowns_per_point(const State *state, HouseId house)
{
    const Diplomacy *figures = &content_for(state, house)->diplomacy;
    Fixed price = figures->point_price +
                  fixed_mul(figures->point_price_per_power, house_get(state, house)->power);
    return MAX(
        fixed_div(price, character_craving(state, house_get(state, house)->head, BOON_CROWNS)), 1);
}

/* No sum is worth as many points as this: each crown counts for less than the last. */
#define MOST_FOR_MONEY FIXED(60)

static Fixed points_for(const State *state, HouseId house, Fixed crowns)
{
    Fixed plain = fixed_div(crowns, crowns_per_point(state, house));
    return fixed_muldiv(MOST_FOR_MONEY, plain, fixed_add(MOST_FOR_MONEY, plain));
}

Fixed house_price_of(const State *state, HouseId house, Fixed points)
{
    if (points >= MOST_FOR_MONEY)
        return FIXED_MAX;
    return fixed_mul(fixed_muldiv(MOST_FOR_MONEY, points, MOST_FOR_MONEY - points),
                     crowns_per_point(state, house));
}

static Fixed weigh_holding(const Weighing *weighing, Fixed base)
{
    const State *state = weighing->state;
    const Planet *planet = planet_get(state, weighing->clause->planet);
    Fixed worth = base + millions(planet->population) / 4 + FIXED(planet->bio) / 4;
    if (weighing->gives)
        return -fixed_mul(worth, FIXED_ONE + craving(weighing, BOON_LAND)) * 3 / 4;
    return fixed_mul(worth, craving(weighing, BOON_LAND)) *
           (house_get(state, weighing->self)->capital.n ? 1 : 2);
}

/* A sovereign's crown is the dearer for its lands and its strength beside its suitor, and a
 * vassal's oath as it is loyal or afraid. Fear of the suitor cheapens both. */
static Fixed weigh_fealty(const Weighing *weighing, Fixed base)
{
    const State *state = weighing->state;
    const House *self = house_get(state, weighing->self);
    if (!weighing->gives)
        return base / 2 + fixed_mul(base * 2, strength_ratio(state, weighing->other, weighing->self,
                                                             FIXED_ONE));
    Fixed ratio = strength_ratio(state, weighing->self, weighing->other, FIXED(3));
    Fixed loss =
        self->liege.n
            ? fixed_mul(base * 2, self->loyalty + 2 * house_get(state, self->liege)->fear) +
                  fixed_mul(base / 2, ratio)
            : fixed_mul(base + base * house_holdings(state, weighing->self).count / 2 +
                            fixed_mul(base * 4, ratio),
                        craving(weighing, BOON_FREEDOM));
    return -fixed_mul(loss, FIXED_ONE - house_get(state, weighing->other)->fear / 2);
}

static Fixed weigh_release(const Weighing *weighing, Fixed base)
{
    const State *state = weighing->state;
    if (weighing->gives)
        return -base - fixed_mul(base * 6,
                                 strength_ratio(state, weighing->other, weighing->self, FIXED_ONE));
    return fixed_mul(fixed_mul(base * 2, PERCENT(75) - house_get(state, weighing->self)->loyalty),
                     craving(weighing, BOON_FREEDOM));
}

/* By how far it departs from what is owed now or, for a new oath, from custom. */
static Fixed weigh_term(const Weighing *weighing, Fixed base)
{
    const State *state = weighing->state;
    HouseId vassal = clause_giver(weighing->deal, weighing->clause);
    const House *house = house_get(state, vassal);
    const Court *custom = &content_for(state, vassal)->court;
    bool newly_sworn = deal_clause(weighing->deal, CLAUSE_FEALTY, vassal),
         levy = weighing->clause->kind == CLAUSE_LEVY;
    Fixed owed = newly_sworn ? (levy ? custom->levy : custom->tribute)
                             : (levy ? house->levy : house->tribute);
    Fixed worth = fixed_mul(base, weighing->clause->share - owed);
    return weighing->gives
               ? -worth
               : fixed_mul(worth, PERCENT(25) + 3 * strength_ratio(state, vassal, weighing->self,
                                                                   PERCENT(50)));
}

static Fixed weigh_votes(const Weighing *weighing, Fixed base)
{
    const State *state = weighing->state;
    const House *giver = house_get(state, clause_giver(weighing->deal, weighing->clause));
    Fixed worth = base + giver->power / 4;
    if (weighing->gives)
        return giver->liege.n ? -worth
                              : -fixed_mul(worth, FIXED_ONE + craving(weighing, BOON_THRONE));
    /* A loyal vassal's votes are its liege's anyway. */
    return SAME(giver->liege, weighing->self) ? fixed_mul(worth * 2, FIXED_ONE - giver->loyalty)
                                              : worth * 2;
}

static Fixed weigh_truce(const Weighing *weighing, Fixed base)
{
    const State *state = weighing->state;
    const Strife *own = strife_against(state, weighing->self, weighing->other),
                 *theirs = strife_against(state, weighing->other, weighing->self);
    if (own)
        return fixed_mul(base * 2, PERCENT(30) - strife_odds(state, own));
    if (theirs)
        return fixed_mul(base * 2, strife_odds(state, theirs) - PERCENT(10));
    return fixed_mul(base / 5,
                     strength_ratio(state, weighing->other, weighing->self, FIXED(2)) - FIXED_ONE);
}

static Fixed weigh(const Weighing *weighing)
{
    const State *state = weighing->state;
    const Clause *clause = weighing->clause;
    Fixed base = weighing->figures->clauses[clause->kind];
    int sign = weighing->gives ? -1 : 1;
    switch (clause->kind) {
    case CLAUSE_CROWNS:
    case CLAUSE_SPOILS:
        if (weighing->gives)
            return -MIN(fixed_muldiv(clause->crowns, base, crowns_per_point(state, weighing->self)),
                        AMOUNT_LIMIT);
        return points_for(state, weighing->self, fixed_mul(clause->crowns, base));
    case CLAUSE_HOLDING:
        return weigh_holding(weighing, base);
    case CLAUSE_FEALTY:
        return weigh_fealty(weighing, base);
    case CLAUSE_RELEASE:
        return weigh_release(weighing, base);
    case CLAUSE_TRIBUTE:
    case CLAUSE_LEVY:
        return weigh_term(weighing, base);
    case CLAUSE_VOTES:
        return weigh_votes(weighing, base);
    case CLAUSE_SECRET:
        return sign * base /
               (house_commands(state, weighing->self,
                               character_get(state, clause->character)->house)
                    ? 1
                    : 3);
    case CLAUSE_MARRIAGE:
    case CLAUSE_ALLIANCE:
        /* Each wants a partner at least half as strong as itself. */
        return fixed_mul(base,
                         strength_ratio(state, weighing->other, weighing->self, PERCENT(150)) -
                             PERCENT(50));
    case CLAUSE_TRUCE:
        return weigh_truce(weighing, base);
    case CLAUSE_TRADE:
        return base;
    case CLAUSE_PROTECTION:
        return sign * base;
    case CLAUSE_NONE:
        break;
    }
    return 0;
}

static Tally tally_clauses(const State *state, const Deal *deal, HouseId house, Tally tally)
{
    Weighing weighing = {state, &content_for(state, house)->diplomacy, deal, .self = house,
                         .other = SAME(house, deal->proposer) ? deal->other : deal->proposer};
    for (int i = 0; i < deal->count; i++) {
        weighing.clause = &deal->items[i];
        weighing.gives = SAME(clause_giver(deal, weighing.clause), house);
        tally_apply(&tally, (Term){weighing.gives ? TERM_GIVEN : TERM_TAKEN,
                                   (int32_t)weighing.clause->kind, .amount = weigh(&weighing)});
    }
    return tally;
}

Fixed deal_worth(const State *state, const Deal *deal, HouseId house)
{
    return tally_clauses(state, deal, house, (Tally){0}).value;
}

Fixed deal_verdict(const State *state, const Deal *deal, HouseId house, Breakdown *why)
{
    const Diplomacy *figures = &content_for(state, house)->diplomacy;
    Fixed regard = house_regard(state, house,
                                SAME(house, deal->proposer) ? deal->other : deal->proposer, NULL);
    Tally verdict = tally_begin(why, TERM_CAUTION, figures->caution);
    tally_add_for(&verdict, TERM_REGARD, regard, fixed_mul(figures->regard, regard - PERCENT(50)));
    return tally_clauses(state, deal, house, verdict).value;
}
