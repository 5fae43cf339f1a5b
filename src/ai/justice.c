#include "ai/justice.h"

#include "rules/realm/claim.h"
#include "rules/realm/league.h"
#include "rules/realm/strife.h"
#include "rules/realm/worth.h"

/* It rules for whoever it can least afford to offend, once the feud costs more than the offence,
 * and is loath to make the stronger stronger. */
static void offer_rulings(Gatherer *gatherer, const Claim *claim)
{
    const Concerns *concerns = &gatherer->concerns;
    const State *state = gatherer->state;
    const Feuds *feuds = &concerns->content->feuds;
    const HouseId parties[] = {claim->house, claim->other};
    const Fixed worths[] = {loyalty_worth(concerns, claim->house),
                            loyalty_worth(concerns, claim->other)};
    int waited = MIN(state_game(state)->month - claim->since, feuds->unheard_months);
    Fixed relief = fixed_mul(fixed_mul(worths[0], -feuds->unheard * waited / feuds->unheard_months),
                             concerns->content->ai_diplomacy.ruling);
    if (strife_of(state, claim->house, claim->other))
        relief += war_cost(state, claim->house) + war_cost(state, claim->other);
    Fixed lead = MAX(strength_ratio(state, claim->house, concerns->house) -
                         strength_ratio(state, claim->other, concerns->house),
                     0);
    Fixed overgrowth = claim->right == RIGHT_WORLD
                           ? fixed_mul(fixed_mul(world_worth(state, claim->planet), lead),
                                       concerns->content->ai_diplomacy.balance)
                           : 0;
    for (int winner = 0; winner < COUNT_OF(parties); winner++)
        gatherer_offer_for(
            gatherer,
            ORDER(concerns->house, judge, .other = parties[winner], .loser = parties[1 - winner]),
            MOTIVE_LOYALTY,
            relief - (winner ? 0 : overgrowth) + fixed_mul(worths[winner], feuds->upheld) +
                fixed_mul(worths[1 - winner], ruling_offence(state, claim, parties[1 - winner])));
}

static void offer_concession(Gatherer *gatherer)
{
    const AiDiplomacy *policy = &gatherer->concerns.content->ai_diplomacy;
    const State *state = gatherer->state;
    const Strife *strife = league_strife(state, gatherer->concerns.house);
    if (!strife || strife->aim == AIM_THRONE ||
        strife->due > state_game(state)->month + gatherer->concerns.stride + 1)
        return;
    Fixed odds = strife_odds(state, strife);
    if (odds > (strife->aim == AIM_TERMS ? policy->concede_above : policy->free_above))
        gatherer_offer_for(gatherer, ORDER(gatherer->concerns.house, concede, ), MOTIVE_SAFETY,
                           war_cost(state, strife->foe) +
                               fixed_mul(odds, strife_prize(state, strife)));
}

void gather_as_liege(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    HouseIds vassals = house_vassals(state, house);
    EACH(vassal, vassals)
        EACH(claim, house_claims(state, *vassal))
            if (claim_is_before(state, claim, house))
                offer_rulings(gatherer, claim);
    if (vassals.count)
        offer_concession(gatherer);
}
