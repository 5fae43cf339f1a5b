#include "rules/realm/verdict.h"

#include "rules/court/opinion.h"
#include "rules/realm/clause_worth.h"
#include "rules/realm/commerce.h"
#include "rules/realm/credit.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "rules/realm/worth.h"

/* What a House gives up by a deal, apart from money: in all, of what strengthens the other, and of
 * what a threatened war would take anyway. */
typedef struct Outlay {
    Fixed all, strengthening, threatened;
} Outlay;

static HouseId partner_of(const Deal *deal, HouseId house)
{
    return SAME(house, deal->proposer) ? deal->other : deal->proposer;
}

static bool strengthens(ClauseKind kind)
{
    return kind == CLAUSE_VOTES || kind == CLAUSE_FEALTY || kind == CLAUSE_HOLDING ||
           kind == CLAUSE_ALLIANCE || kind == CLAUSE_TRUCE || kind == CLAUSE_QUITCLAIM;
}

static bool would_be_won(const Strife *threat, const Clause *clause)
{
    switch (threat->aim) {
    case AIM_CONQUEST:
        return clause->kind == CLAUSE_HOLDING && SAME(clause->planet, threat->planet);
    case AIM_OATH:
        return clause->kind == CLAUSE_FEALTY;
    case AIM_FREEDOM:
        return clause->kind == CLAUSE_RELEASE;
    case AIM_TERMS:
        return CLAUSE_TAKES(clause->kind, share);
    case AIM_PROVINCE:
    case AIM_THRONE:
        break;
    }
    return false;
}

static bool is_at_strife(const State *state, const Deal *deal)
{
    return strife_against(state, deal->proposer, deal->other) ||
           strife_against(state, deal->other, deal->proposer);
}

static Outlay tally_clauses(Tally *tally, const State *state, const Deal *deal, HouseId house,
                            const Strife *threat)
{
    Outlay outlay = {0};
    for (const Clause *clause = deal->items; clause < deal->items + deal->count; clause++) {
        ClauseWorth worth = clause_worth(state, deal, clause, house);
        bool loses = clause_is_mutual(clause->kind) || CLAUSE_TAKES(clause->kind, share)
                         ? worth.crowns < 0
                         : SAME(clause_giver(deal, clause), house);
        tally_apply(tally, (Term){loses ? TERM_GIVEN : TERM_TAKEN, (int32_t)clause->kind,
                                  .amount = worth.crowns});
        if (worth.crowns > 0)
            tally_apply(tally, (Term){TERM_DOUBT, (int32_t)clause->kind, worth.chance,
                                      .amount = fixed_mul(worth.crowns, worth.chance - FIXED_ONE)});
        if (worth.crowns >= 0 || CLAUSE_TAKES(clause->kind, crowns))
            continue;
        outlay.all -= worth.crowns;
        outlay.strengthening -= strengthens(clause->kind) ? worth.crowns : 0;
        outlay.threatened -= threat && would_be_won(threat, clause) ? worth.crowns : 0;
    }
    if (deal_implies_truce(deal) && is_at_strife(state, deal))
        tally_apply(
            tally,
            (Term){TERM_GIVEN, CLAUSE_TRUCE,
                   .amount =
                       MIN(clause_worth(state, deal, &(Clause){.kind = CLAUSE_TRUCE}, house).crowns,
                           0)});
    const Pact *pledge = pact_find(state, house, (HouseId){0}, PACT_VOTES);
    if (pledge && deal_clause(deal, CLAUSE_VOTES, house))
        tally_apply(tally, (Term){TERM_OWN_WORD, pledge->other.n,
                                  .amount = -pledge->price -
                                            fixed_mul(house_get(state, house)->power,
                                                      state->content->bargaining.broken_word)});
    return outlay;
}

Fixed deal_worth(const State *state, const Deal *deal, HouseId house)
{
    Tally worth = {0};
    tally_clauses(&worth, state, deal, house, NULL);
    return worth.value;
}

/* A threat is believed as far as its maker's word is. */
static void tally_threat(Tally *verdict, const State *state, const Strife *threat, HouseId house,
                         Fixed loss)
{
    Fixed odds = strife_public_odds(state, threat);
    Fixed belief = house_good_name(state, threat->house);
    tally_add_for(
        verdict, TERM_THREAT, odds,
        fixed_mul(fixed_mul(odds, belief), fixed_mul(odds, loss) + war_cost(state, house)));
}

/* Friendship cheapens favours, but is never paid out in crowns. */
static void tally_regard(Tally *verdict, const State *state, HouseId house, HouseId other,
                         Fixed favours)
{
    const Content *content = content_for(state, house);
    Fixed regard = house_regard(state, house, other, NULL);
    Fixed discount =
        fixed_mul(content->diplomacy.regard / 100, regard - content->court.base_regard);
    tally_add_for(verdict, TERM_REGARD, regard, fixed_mul(favours, MIN(discount, FIXED_ONE / 2)));
}

/* Whoever needs the trade less means to be paid a part of the difference. */
static void tally_leverage(Tally *verdict, const State *state, const Deal *deal, HouseId house)
{
    if (!deal_clause(deal, CLAUSE_TRADE, deal->proposer) &&
        !deal_clause(deal, CLAUSE_TRADE, deal->other))
        return;
    const Content *content = content_for(state, house);
    Dependence trade = trade_opened(state, house, partner_of(deal, house));
    tally_add(verdict, TERM_LEVERAGE,
              -dependence_leverage(&content->commerce, &trade) *
                  rights_months_gained(state, deal->proposer, deal->other));
}

Fixed deal_verdict(const State *state, const Deal *deal, HouseId house, Breakdown *why)
{
    const Content *content = content_for(state, house);
    HouseId other = partner_of(deal, house);
    Manner manner = SAME(house, deal->other) ? deal->manner : MANNER_OFFER;
    Strife threat = manner == MANNER_DEMAND ? deal_threat(state, deal) : (Strife){0};
    Tally verdict = {.why = why};
    Outlay outlay = tally_clauses(&verdict, state, deal, house, threat.foe.n ? &threat : NULL);

    Fixed votes = house_get(state, other)->votes,
          lead = MAX(votes - state->content->feuds.war_above, 0);
    tally_add_for(
        &verdict, TERM_LEADER, votes,
        -fixed_mul(outlay.strengthening, fixed_mul(lead, state->content->bargaining.leader)));
    tally_leverage(&verdict, state, deal, house);
    if (threat.foe.n)
        tally_threat(&verdict, state, &threat, house, outlay.threatened);
    else
        tally_regard(&verdict, state, house, other, outlay.all);
    if (manner == MANNER_PETITION)
        tally_add(&verdict, TERM_PETITION,
                  fixed_mul(house_get(state, other)->power, state->content->bargaining.petition));
    if (outlay.all || deal_sum(deal, CLAUSE_CROWNS, house) || deal_sum(deal, CLAUSE_SPOILS, house))
        tally_add(&verdict, TERM_CAUTION,
                  fixed_mul(content->diplomacy.caution,
                            MIN(house_point_price(state, house), house_point_price(state, other))));
    return verdict.value;
}

Fixed deal_payment(const State *state, const Deal *deal, HouseId payer)
{
    Fixed paid = 0;
    for (const Clause *clause = deal->items; clause < deal->items + deal->count; clause++)
        if (SAME(clause_giver(deal, clause), payer))
            paid += clause->kind == CLAUSE_HOLDING ? world_worth(state, clause->planet)
                                                   : clause->crowns;
    return MIN(paid, TREASURY_LIMIT);
}
