#include "rules/realm/clause_worth.h"

#include "rules/court/opinion.h"
#include "rules/diet/ballot.h"
#include "rules/diet/crown.h"
#include "rules/realm/charter.h"
#include "rules/realm/claim.h"
#include "rules/realm/commerce.h"
#include "rules/realm/credit.h"
#include "rules/realm/gale.h"
#include "rules/realm/house.h"
#include "rules/realm/offer.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "rules/realm/worth.h"
#include "rules/war/force.h"

/* A clause as one of the two Houses sees it. */
typedef struct Weighing {
    const State *state;
    const Bargaining *figures;
    const Deal *deal;
    const Clause *clause;
    HouseId self, other;
    bool gives;
    Fixed pride; /* what the thing is worth for its own sake */
} Weighing;

static Fixed craving(const Weighing *weighing, Boon boon)
{
    return house_craving(weighing->state, weighing->self, boon);
}

/* The other's strength as a share of its own, up to all. */
static Fixed others_strength(const Weighing *weighing)
{
    return MIN(strength_ratio(weighing->state, weighing->other, weighing->self), FIXED_ONE);
}

static ClauseWorth sure(Fixed crowns)
{
    return (ClauseWorth){crowns, FIXED_ONE};
}

static ClauseWorth on_their_word(const Weighing *weighing, Fixed crowns)
{
    return (ClauseWorth){crowns, house_get(weighing->state, weighing->other)->reputation};
}

static ClauseWorth weigh_spoils(const Weighing *weighing, Fixed factor)
{
    const State *state = weighing->state;
    const Deal *deal = weighing->deal;
    Fixed crowns = weighing->clause->crowns;
    if (weighing->gives) {
        Fixed safe =
            fixed_mul(house_means(state, weighing->self, spoils_due(state, weighing->self)),
                      weighing->figures->safe_debt);
        Fixed beyond = MIN(crowns + deal_sum(deal, CLAUSE_CROWNS, weighing->self) - safe, crowns);
        return sure(-crowns - fixed_mul(MAX(beyond, 0), weighing->figures->overreach));
    }
    Fixed besides = SAME(weighing->other, deal->proposer)
                        ? MAX(deal->promised, deal_promised_before(state, deal))
                        : 0;
    besides += deal_sum(deal, CLAUSE_CROWNS, weighing->other);
    return (ClauseWorth){fixed_mul(crowns, MIN(factor, FIXED_ONE)),
                         promise_chance(state, weighing->other, crowns + besides,
                                        spoils_due(state, weighing->other))};
}

/* What a vassal owes now or, by a new oath, by custom. */
static Fixed term_before(const Weighing *weighing, HouseId vassal, ClauseKind kind)
{
    const House *house = house_get(weighing->state, vassal);
    const Court *custom = &content_for(weighing->state, vassal)->court;
    if (deal_clause(weighing->deal, CLAUSE_FEALTY, vassal))
        return kind == CLAUSE_LEVY ? custom->levy : custom->tribute;
    return kind == CLAUSE_LEVY ? house->levy : house->tribute;
}

static Fixed term_change(const Weighing *weighing, HouseId vassal, ClauseKind kind)
{
    const Clause *clause = deal_clause(weighing->deal, kind, vassal);
    return clause ? clause->share - term_before(weighing, vassal, kind) : 0;
}

/* A vassal serves only as far as its terms leave it loyal. */
static ClauseWorth in_their_service(const Weighing *weighing, Fixed crowns)
{
    const House *vassal = house_get(weighing->state, weighing->other);
    const Court *court = &content_for(weighing->state, weighing->other)->court;
    bool newly_sworn = deal_clause(weighing->deal, CLAUSE_FEALTY, weighing->other);
    Fixed loyalty =
        (newly_sworn ? court->stances[STANCE_CONTENT] : vassal->loyalty) +
        fixed_mul(court->heavy_tribute, term_change(weighing, weighing->other, CLAUSE_TRIBUTE)) +
        fixed_mul(court->heavy_levy, term_change(weighing, weighing->other, CLAUSE_LEVY));
    Fixed least = court->stances[STANCE_OBSTRUCTING];
    Fixed willing = fixed_div(loyalty - least, MAX(court->stances[STANCE_CONTENT] - least, 1));
    return (ClauseWorth){crowns, fixed_mul(vassal->reputation, CLAMP(willing, 0, FIXED_ONE))};
}

static ClauseWorth weigh_term(const Weighing *weighing)
{
    HouseId vassal = clause_giver(weighing->deal, weighing->clause);
    ClauseKind kind = weighing->clause->kind;
    Fixed whole = (kind == CLAUSE_LEVY ? levy_worth : tribute_worth)(weighing->state, vassal);
    Fixed change = term_change(weighing, vassal, kind);
    if (weighing->gives)
        return change > 0 ? sure(-fixed_mul(whole + weighing->pride, change))
                          : on_their_word(weighing, -fixed_mul(whole, change));
    return in_their_service(weighing, fixed_mul(whole, change));
}

/* A crown is the dearer beside a weak suitor, and the cheaper for protection in a time of danger. A
 * vassal's oath is as dear as it is loyal or afraid. */
static ClauseWorth weigh_fealty(const Weighing *weighing)
{
    const Bargaining *figures = weighing->figures;
    const State *state = weighing->state;
    const House *self = house_get(state, weighing->self);
    if (!weighing->gives)
        return in_their_service(weighing, vassal_worth(state, weighing->other));
    Fixed power = house_realm_power(state, weighing->self);
    if (self->liege.n) {
        Fixed bond =
            MAX(self->loyalty - figures->least_bond, 0) + house_get(state, self->liege)->fear;
        Fixed reprisal = MAX(strength_ratio(state, house_sovereign(state, weighing->self),
                                            house_sovereign(state, weighing->other)),
                             FIXED_ONE);
        return sure(-fixed_mul(
            weighing->pride + fixed_mul(fixed_mul(power, figures->oath), 2 * bond), reprisal));
    }
    Fixed crown =
        fixed_mul(fixed_mul(power, figures->crown),
                  FIXED_ONE + fixed_mul(figures->crown_strength,
                                        strength_ratio(state, weighing->self, weighing->other)));
    Danger danger = house_danger(state, weighing->self);
    if (deal_clause(weighing->deal, CLAUSE_PROTECTION, weighing->other) &&
        !SAME(danger.from, weighing->other))
        crown = fixed_mul(crown, FIXED_ONE - fixed_mul(figures->shelter, danger.level));
    return sure(-weighing->pride - vassal_worth(state, weighing->self) -
                fixed_mul(crown, craving(weighing, BOON_FREEDOM)));
}

static ClauseWorth weigh_release(const Weighing *weighing)
{
    const Bargaining *figures = weighing->figures;
    const State *state = weighing->state;
    if (weighing->gives)
        return sure(-weighing->pride -
                    fixed_mul(vassal_worth(state, weighing->other), figures->vassal_lost));
    Fixed discontent = FIXED_ONE - 2 * house_get(state, weighing->self)->loyalty;
    return sure(fixed_mul(fixed_mul(house_realm_power(state, weighing->self), figures->freedom),
                          discontent > 0 ? fixed_mul(discontent, craving(weighing, BOON_FREEDOM))
                                         : discontent));
}

/* Votes are worth the more to a House the nearer it is to a majority, and next to nothing if the
 * pledge would run out before the Diet decides. */
static ClauseWorth weigh_votes(const Weighing *weighing)
{
    const Bargaining *figures = weighing->figures;
    const State *state = weighing->state;
    const House *giver = house_get(state, clause_giver(weighing->deal, weighing->clause)),
                *taker = house_get(state, clause_taker(weighing->deal, weighing->clause));
    bool own_vassal =
        house_commands(state, clause_taker(weighing->deal, weighing->clause), giver->liege);
    if (weighing->gives) {
        Fixed factor = !giver->liege.n ? craving(weighing, BOON_THRONE) +
                                             fixed_mul(figures->votes_hope, giver->votes)
                       : own_vassal ? 0
                                    : fixed_mul(figures->votes_loyalty, giver->loyalty);
        Fixed willing = SAME(giver->suitor, weighing->other) ? giver->leaning : 0;
        return sure(-weighing->pride -
                    fixed_mul(fixed_mul(giver->power, figures->votes),
                              fixed_mul(FIXED_ONE + factor, FIXED_ONE - willing)));
    }
    int until =
        state_game(state)->month + content_for(state, weighing->other)->diplomacy.pact_months;
    Fixed nearness = MIN(fixed_div(taker->votes, MAX(diet_majority(state), 1)), FIXED_ONE);
    Fixed worth = until < gale_calendar_end(state)
                      ? 0
                      : fixed_mul(fixed_mul(giver->power, figures->votes_taken),
                                  fixed_mul(nearness, fixed_mul(nearness, nearness)));
    bool votes_anyway = own_vassal && !pact_find(state, weighing->other, (HouseId){0}, PACT_VOTES);
    return on_their_word(weighing,
                         votes_anyway ? fixed_mul(worth, FIXED_ONE - giver->loyalty / 2) : worth);
}

/* A vote costs its giver the more as it leans the other way. It is worth what hangs on it, to a
 * taker who wants that result and could not count on the vote anyway. */
static ClauseWorth weigh_ballot(const Weighing *weighing)
{
    const State *state = weighing->state;
    const Clause *clause = weighing->clause;
    const Motion *motion = motion_get(state, clause->motion);
    Voter voter = motion_voter(state, motion, clause->motion, clause_giver(weighing->deal, clause));
    Vote vote = clause_vote(clause);
    Fixed stake = fixed_mul(motion_worth(state, motion, weighing->self) * vote_sign(vote),
                            motion_leverage(motion, voter.seats));
    if (!weighing->gives)
        return on_their_word(weighing,
                             fixed_mul(stake, FIXED_ONE - voter_chance(state, &voter, vote)));
    Fixed reluctance = MAX(FIXED_ONE - 4 * voter.leaning * vote_sign(vote), FIXED_ONE / 4);
    return sure(MIN(stake, 0) - weighing->pride -
                fixed_mul(fixed_mul(house_get(state, weighing->self)->power,
                                    content_for(state, weighing->self)->diet.vote_price),
                          reluctance));
}

/* What one House's claims on another would bring it, as far as it has the strength to press them.
 */
static Fixed claims_worth(const State *state, HouseId house, HouseId other)
{
    Fixed prizes = 0;
    EACH(claim, house_claims(state, house))
        if (SAME(claim->other, other))
            prizes += claim_prize(state, claim);
    return prizes ? fixed_mul(prizes, MIN(strength_ratio(state, house, other), FIXED_ONE)) : 0;
}

/* To be rid of a claim is worth no more than to be spared its war. */
static ClauseWorth weigh_quitclaim(const Weighing *weighing)
{
    const State *state = weighing->state;
    Fixed share = weighing->figures->quitclaim;
    if (weighing->gives)
        return sure(-weighing->pride -
                    fixed_mul(claims_worth(state, weighing->self, weighing->other), share));
    const Claim *claim = claim_against(state, weighing->other, weighing->self);
    Fixed worth = claim_is_ripe(state, claim)
                      ? fixed_mul(claims_worth(state, weighing->other, weighing->self), share)
                      : 0;
    return sure(
        claim && claim->right == RIGHT_THRONE
            ? worth
            : MIN(worth, fixed_mul(war_cost(state, weighing->self), others_strength(weighing))));
}

/* What it comes to, for a House that is at peace with the other, that neither may attack. */
static Fixed keeping_peace(const Weighing *weighing)
{
    const State *state = weighing->state;
    Fixed forgone =
        fixed_mul(claims_worth(state, weighing->self, weighing->other), weighing->figures->forgone);
    Fixed spared = claim_is_ripe(state, claim_against(state, weighing->other, weighing->self))
                       ? fixed_mul(war_cost(state, weighing->self), others_strength(weighing)) / 2
                       : 0;
    return spared - forgone - weighing->pride;
}

static ClauseWorth weigh_truce(const Weighing *weighing)
{
    const State *state = weighing->state;
    const Strife *own = strife_against(state, weighing->self, weighing->other),
                 *theirs = strife_against(state, weighing->other, weighing->self);
    if (!own && !theirs)
        return sure(keeping_peace(weighing));
    Fixed worth = 0;
    for (int attacks = 0; attacks < 2; attacks++) {
        const Strife *strife = attacks ? own : theirs;
        if (!strife)
            continue;
        Fixed odds = strife_public_odds(state, strife);
        Fixed attackers = strife_worth(state, strife, odds);
        worth += (attacks ? -attackers : attackers) +
                 fixed_mul(war_cost(state, weighing->self), attacks ? FIXED_ONE / 2 : odds);
    }
    return sure(worth);
}

/* An ally is worth its ships in a time of danger, shared among all whom it has promised them to.
 * Its own quarrels are a cost, unless they are with the same enemy. */
static ClauseWorth weigh_alliance(const Weighing *weighing)
{
    const State *state = weighing->state;
    const Bargaining *figures = weighing->figures;
    Danger own = house_danger(state, weighing->self), theirs = house_danger(state, weighing->other);
    Fixed power = house_get(state, weighing->self)->power;
    Fixed ships = MIN(fixed_div(house_fleet_strength(state, weighing->other),
                                MAX(house_fleet_strength(state, weighing->self), FIXED_ONE)),
                      FIXED(2));
    Fixed help =
        SAME(own.from, weighing->other) || house_commands(state, weighing->self, weighing->other)
            ? 0
            : fixed_mul(fixed_mul(power, figures->alliance), fixed_mul(own.level, ships));
    help = 2 * help / (2 + house_pact_count(state, weighing->other, PACT_ALLIANCE));
    Fixed burden = SAME(own.from, theirs.from)
                       ? 0
                       : fixed_mul(fixed_mul(power, figures->entanglement), theirs.level);
    return on_their_word(weighing, help - burden + keeping_peace(weighing));
}

static ClauseWorth weigh_trade(const Weighing *weighing)
{
    const State *state = weighing->state;
    HouseId self = weighing->self, other = weighing->other;
    int months = rights_months_gained(state, self, other);
    Fixed gain =
        trade_opened(state, self, other).own * months + tariff_prospect(state, other, self);
    if (house_pact_count(state, self, PACT_TRADE) <
        content_for(state, self)->diplomacy.trade_partners) {
        Fixed dues = MIN(house_apparent_dues(state, self), house_apparent_dues(state, other));
        gain +=
            fixed_muldiv(weighing->pride, months, content_for(state, self)->diplomacy.pact_months) +
            fixed_mul(dues, weighing->figures->trade) * months;
    }
    return sure(fixed_mul(gain, ransom_share(state, self, other)) -
                tariff_prospect(state, self, other));
}

/* Its grantor gives up crowns and Power, and gains by the holder's investment where it is short. */
static ClauseWorth weigh_charter(const Weighing *weighing)
{
    const State *state = weighing->state;
    Charter charter = clause_charter(weighing->deal, weighing->clause);
    const Commerce *figures = &content_for(state, charter.house)->commerce;
    Fixed income = charter_income(state, &charter) * weighing->figures->horizon,
          power = fixed_mul(charter_power(state, &charter), weighing->figures->votes_taken);
    if (!weighing->gives)
        return sure(income + power + weighing->pride);
    Fixed relief =
        charter.planet.n
            ? fixed_muldiv(income, figures->investment, figures->charter_share)
            : fixed_muldiv(fixed_mul(income, figures->relief),
                           MIN(house_lack(state, charter.house, charter.good), figures->investment),
                           figures->monopoly_share);
    return sure(MIN(relief - income, 0) - power - weighing->pride);
}

static ClauseWorth weigh_marriage(const Weighing *weighing)
{
    if (houses_are_wed(weighing->state, weighing->self, weighing->other))
        return sure(0);
    return sure(fixed_mul(weighing->pride, 2 * others_strength(weighing) - FIXED_ONE));
}

static ClauseWorth weigh_secret(const Weighing *weighing)
{
    const State *state = weighing->state;
    HouseId culprit = character_get(state, weighing->clause->character)->house;
    bool matters = house_commands(state, weighing->self, culprit) ||
                   houses_feud(state, weighing->self, culprit);
    Fixed worth =
        fixed_mul(weighing->pride, matters ? FIXED_ONE : weighing->figures->foreign_secret);
    return weighing->gives ? sure(-worth) : on_their_word(weighing, worth);
}

static ClauseWorth weigh_office(const Weighing *weighing)
{
    if (weighing->gives)
        return sure(-weighing->pride);
    bool claimed =
        claim_to(weighing->state, weighing->self, RIGHT_OFFICE, weighing->clause->planet);
    return on_their_word(weighing, fixed_mul(weighing->pride, craving(weighing, BOON_OFFICE)) *
                                       (1 + claimed) /
                                       (1 + house_offices(weighing->state, weighing->self)));
}

ClauseWorth clause_worth(const State *state, const Deal *deal, const Clause *clause, HouseId house)
{
    HouseId other = SAME(house, deal->proposer) ? deal->other : deal->proposer;
    bool gives = SAME(clause_giver(deal, clause), house);
    Fixed base = content_for(state, house)->diplomacy.clauses[clause->kind];
    /* Nobody pays a great House's price for a small one's favours. */
    Fixed price = house_point_price(state, house);
    if (!gives || clause_is_mutual(clause->kind) || clause->kind == CLAUSE_MARRIAGE ||
        clause->kind == CLAUSE_OFFICE)
        price = MIN(price, house_point_price(state, other));
    Weighing weighing = {state, &state->content->bargaining, deal, clause, house, other,
                         gives, fixed_mul(base, price)};
    switch (clause->kind) {
    case CLAUSE_CROWNS:
        return sure(fixed_mul(gives ? -clause->crowns : clause->crowns, base));
    case CLAUSE_SPOILS:
        return weigh_spoils(&weighing, base);
    case CLAUSE_HOLDING:
        return sure(gives ? -weighing.pride - world_loss(state, house, clause->planet)
                          : world_gain(state, house, clause->planet));
    case CLAUSE_FEALTY:
        return weigh_fealty(&weighing);
    case CLAUSE_RELEASE:
        return weigh_release(&weighing);
    case CLAUSE_TRIBUTE:
    case CLAUSE_LEVY:
        return weigh_term(&weighing);
    case CLAUSE_PROTECTION:
        return gives ? sure(-weighing.pride) : on_their_word(&weighing, weighing.pride);
    case CLAUSE_VOTES:
        return weigh_votes(&weighing);
    case CLAUSE_AYE:
    case CLAUSE_NAY:
        return weigh_ballot(&weighing);
    case CLAUSE_MARRIAGE:
        return weigh_marriage(&weighing);
    case CLAUSE_SECRET:
        return weigh_secret(&weighing);
    case CLAUSE_OFFICE:
        return weigh_office(&weighing);
    case CLAUSE_QUITCLAIM:
        return weigh_quitclaim(&weighing);
    case CLAUSE_TRADE:
        return weigh_trade(&weighing);
    case CLAUSE_CHARTER:
    case CLAUSE_MONOPOLY:
        return weigh_charter(&weighing);
    case CLAUSE_ALLIANCE:
        return weigh_alliance(&weighing);
    case CLAUSE_TRUCE:
        return weigh_truce(&weighing);
    case CLAUSE_NONE:
        break;
    }
    return sure(0);
}
