#include "rules/realm/verdict.h"

#include "rules/court/opinion.h"
#include "rules/realm/house.h"
#include "rules/realm/strife.h"

/* A clause as one of the two Houses sees it. */
typedef struct Weighing {
    const State *state;
    const Bargaining *figures;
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

/* Each crown counts for less than the last. */
static Fixed points_for(const State *state, HouseId house, Fixed crowns)
{
    Fixed most = content_for(state, house)->bargaining.most_for_money;
    Fixed plain = fixed_div(crowns, crowns_per_point(state, house));
    return fixed_muldiv(most, plain, fixed_add(most, plain));
}

Fixed house_price_of(const State *state, HouseId house, Fixed points)
{
    Fixed most = content_for(state, house)->bargaining.most_for_money;
    if (points >= most)
        return FIXED_MAX;
    return fixed_mul(fixed_muldiv(most, points, most - points), crowns_per_point(state, house));
}

static Fixed weigh_holding(const Weighing *weighing, Fixed base)
{
    const Bargaining *figures = weighing->figures;
    const State *state = weighing->state;
    const Planet *planet = planet_get(state, weighing->clause->planet);
    Fixed worth = base + fixed_mul_trunc(millions(planet->population), figures->world_per_million) +
                  figures->world_per_bio * planet->bio;
    if (weighing->gives)
        return -fixed_mul_trunc(fixed_mul(worth, FIXED_ONE + craving(weighing, BOON_LAND)),
                                figures->world_given);
    worth = fixed_mul(worth, craving(weighing, BOON_LAND));
    return house_get(state, weighing->self)->capital.n ? worth
                                                       : fixed_mul(worth, figures->first_world);
}

/* A sovereign's crown is the dearer for its lands and its strength beside its suitor, and a
 * vassal's oath as it is loyal or afraid. Fear of the suitor cheapens both. */
static Fixed weigh_fealty(const Weighing *weighing, Fixed base)
{
    const Bargaining *figures = weighing->figures;
    const State *state = weighing->state;
    const House *self = house_get(state, weighing->self);
    if (!weighing->gives)
        return fixed_mul_trunc(base, figures->vassal_gained) +
               fixed_mul(fixed_mul(base, figures->vassal_strength),
                         strength_ratio(state, weighing->other, weighing->self, FIXED_ONE));
    Fixed ratio =
        strength_ratio(state, weighing->self, weighing->other, figures->most_oath_strength);
    Fixed loss;
    if (self->liege.n) {
        Fixed bond =
            self->loyalty + fixed_mul(house_get(state, self->liege)->fear, figures->oath_fear);
        loss = fixed_mul(fixed_mul(base, figures->oath_loyalty), bond) +
               fixed_mul(fixed_mul_trunc(base, figures->oath_strength), ratio);
    } else {
        int holdings = house_holdings(state, weighing->self).count;
        Fixed crown = base + fixed_mul_trunc(base * holdings, figures->crown_per_holding) +
                      fixed_mul(fixed_mul(base, figures->crown_strength), ratio);
        loss = fixed_mul(crown, craving(weighing, BOON_FREEDOM));
    }
    return -fixed_mul(loss, FIXED_ONE - fixed_mul_trunc(house_get(state, weighing->other)->fear,
                                                        figures->suitor_fear));
}

static Fixed weigh_release(const Weighing *weighing, Fixed base)
{
    const Bargaining *figures = weighing->figures;
    const State *state = weighing->state;
    if (weighing->gives)
        return -base - fixed_mul(fixed_mul(base, figures->release_strength),
                                 strength_ratio(state, weighing->other, weighing->self, FIXED_ONE));
    Fixed discontent = figures->release_below - house_get(state, weighing->self)->loyalty;
    return fixed_mul(fixed_mul(fixed_mul(base, figures->release_longing), discontent),
                     craving(weighing, BOON_FREEDOM));
}

/* By how far it departs from what is owed now or, for a new oath, from custom. */
static Fixed weigh_term(const Weighing *weighing, Fixed base)
{
    const Bargaining *figures = weighing->figures;
    const State *state = weighing->state;
    HouseId vassal = clause_giver(weighing->deal, weighing->clause);
    const House *house = house_get(state, vassal);
    const Court *custom = &content_for(state, vassal)->court;
    bool newly_sworn = deal_clause(weighing->deal, CLAUSE_FEALTY, vassal),
         levy = weighing->clause->kind == CLAUSE_LEVY;
    Fixed owed = newly_sworn ? (levy ? custom->levy : custom->tribute)
                             : (levy ? house->levy : house->tribute);
    Fixed worth = fixed_mul(base, weighing->clause->share - owed);
    if (weighing->gives)
        return -worth;
    Fixed ratio = strength_ratio(state, vassal, weighing->self, figures->most_term_strength);
    return fixed_mul(worth, figures->term_taken + fixed_mul(ratio, figures->term_strength));
}

static Fixed weigh_votes(const Weighing *weighing, Fixed base)
{
    const Bargaining *figures = weighing->figures;
    const State *state = weighing->state;
    const House *giver = house_get(state, clause_giver(weighing->deal, weighing->clause));
    Fixed worth = base + fixed_mul_trunc(giver->power, figures->votes_per_power);
    if (weighing->gives)
        return giver->liege.n ? -worth
                              : -fixed_mul(worth, FIXED_ONE + craving(weighing, BOON_THRONE));
    worth = fixed_mul(worth, figures->votes_taken);
    /* A loyal vassal's votes are its liege's anyway. */
    return SAME(giver->liege, weighing->self) ? fixed_mul(worth, FIXED_ONE - giver->loyalty)
                                              : worth;
}

static Fixed weigh_truce(const Weighing *weighing, Fixed base)
{
    const Bargaining *figures = weighing->figures;
    const State *state = weighing->state;
    const Strife *own = strife_against(state, weighing->self, weighing->other),
                 *theirs = strife_against(state, weighing->other, weighing->self);
    if (own)
        return fixed_mul(fixed_mul(base, figures->truce_odds),
                         figures->attacker_yields - strife_odds(state, own));
    if (theirs)
        return fixed_mul(fixed_mul(base, figures->truce_odds),
                         strife_odds(state, theirs) - figures->defender_yields);
    return fixed_mul(
        fixed_mul_trunc(base, figures->truce_in_peace),
        strength_ratio(state, weighing->other, weighing->self, figures->most_truce_strength) -
            FIXED_ONE);
}

static Fixed weigh(const Weighing *weighing)
{
    const Bargaining *figures = weighing->figures;
    const State *state = weighing->state;
    const Clause *clause = weighing->clause;
    Fixed base = content_for(state, weighing->self)->diplomacy.clauses[clause->kind];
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
                    : figures->foreign_secret_divisor);
    case CLAUSE_MARRIAGE:
    case CLAUSE_ALLIANCE:
        return fixed_mul(
            base, strength_ratio(state, weighing->other, weighing->self, figures->most_partner) -
                      figures->least_partner);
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
    Weighing weighing = {state, &content_for(state, house)->bargaining, deal, .self = house,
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
    Fixed liking = regard - content_for(state, house)->court.base_regard;
    Tally verdict = tally_begin(why, TERM_CAUTION, figures->caution);
    tally_add_for(&verdict, TERM_REGARD, regard, fixed_mul(figures->regard, liking));
    return tally_clauses(state, deal, house, verdict).value;
}
