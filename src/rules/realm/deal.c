#include "rules/realm/deal.h"

#include "rules/court/character.h"
#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/court/outcome.h"
#include "rules/diet/ballot.h"
#include "rules/realm/charter.h"
#include "rules/realm/claim.h"
#include "rules/realm/commerce.h"
#include "rules/realm/credit.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"

/* Orders and offers have the same fields for clauses. */
// clang-format off
#define READ_CLAUSES(deal, row) \
    for (int i = 0; i < ClauseSlot_COUNT && (row)->clause[i]; i++) \
        (deal).items[(deal).count++] = (Clause){ \
            .kind = (row)->clause[i], .asked = (row)->asked[i], .crowns = (row)->crowns[i], \
            .share = (row)->share[i], .planet = (row)->planet[i], .character = (row)->character[i], \
            .motion = (row)->motion[i], .good = (row)->good[i]}
// clang-format on

#define WRITE_CLAUSES(row, deal)                         \
    for (int i = 0; i < (deal)->count; i++) {            \
        (row).clause[i] = (deal)->items[i].kind;         \
        (row).asked[i] = (Flag)(deal)->items[i].asked;   \
        (row).crowns[i] = (deal)->items[i].crowns;       \
        (row).share[i] = (deal)->items[i].share;         \
        (row).planet[i] = (deal)->items[i].planet;       \
        (row).character[i] = (deal)->items[i].character; \
        (row).motion[i] = (deal)->items[i].motion;       \
        (row).good[i] = (deal)->items[i].good;           \
    }

static const OrderKind order_kinds[Manner_COUNT] = {[MANNER_OFFER] = ORDER_OFFER,
                                                    [MANNER_DEMAND] = ORDER_DEMAND,
                                                    [MANNER_PETITION] = ORDER_PETITION};

Deal order_deal(const Order *order)
{
    assert(order_proposes(order));
    Deal deal = {order->house, order->offer.other};
    READ_CLAUSES(deal, &order->offer);
    EACH_CHOICE(Manner, manner)
        deal.manner = order->kind == order_kinds[manner] ? manner : deal.manner;
    return deal;
}

Deal offer_deal(const Offer *offer)
{
    Deal deal = {offer->proposer, offer->house, .manner = offer->manner, offer->promised};
    READ_CLAUSES(deal, offer);
    return deal;
}

Order deal_order(const Deal *deal)
{
    Order order = ORDER(deal->proposer, offer, .other = deal->other);
    order.kind = order_kinds[deal->manner];
    WRITE_CLAUSES(order.offer, deal)
    return order;
}

Offer deal_offer(const Deal *deal)
{
    Offer offer = {deal->other, deal->proposer, .manner = deal->manner, .promised = deal->promised};
    WRITE_CLAUSES(offer, deal)
    return offer;
}

bool deal_is_well_formed(const Deal *deal)
{
    for (int i = 0; i < deal->count; i++)
        if (!clause_is_well_formed(&deal->items[i]))
            return false;
    return deal->count;
}

const Clause *deal_clause(const Deal *deal, ClauseKind kind, HouseId giver)
{
    for (int i = 0; i < deal->count; i++)
        if (deal->items[i].kind == kind && SAME(clause_giver(deal, &deal->items[i]), giver))
            return &deal->items[i];
    return NULL;
}

Fixed deal_sum(const Deal *deal, ClauseKind kind, HouseId giver)
{
    const Clause *clause = deal_clause(deal, kind, giver);
    return clause ? clause->crowns : 0;
}

Deal deal_turned(const Deal *deal)
{
    Deal turned = {deal->other, deal->proposer, .count = deal->count};
    for (int i = 0; i < deal->count; i++) {
        turned.items[i] = deal->items[i];
        turned.items[i].asked = !deal->items[i].asked && !clause_is_mutual(deal->items[i].kind);
    }
    return turned;
}

bool deal_implies_truce(const Deal *deal)
{
    bool implied = deal->manner == MANNER_DEMAND;
    for (const Clause *clause = deal->items; clause < deal->items + deal->count; clause++) {
        if (clause->kind == CLAUSE_TRUCE)
            return false;
        implied |= clause->kind == CLAUSE_QUITCLAIM;
    }
    return implied;
}

Strife deal_threat(const State *state, const Deal *deal)
{
    if (SAME(house_get(state, deal->proposer)->liege, deal->other))
        return (Strife){deal->proposer, deal->other,
                        deal_clause(deal, CLAUSE_RELEASE, deal->other) ? AIM_FREEDOM : AIM_TERMS};
    const Clause *holding = deal_clause(deal, CLAUSE_HOLDING, deal->other);
    PlanetId planet = holding ? holding->planet : house_least_holding(state, deal->other, true);
    if (!planet.n)
        return (Strife){deal->proposer};
    return attack_strife(
        state,
        &ORDER(deal->proposer, attack, .planet = planet,
               .prize = deal_clause(deal, CLAUSE_FEALTY, deal->other) ? PRIZE_OATH : PRIZE_WORLD));
}

/* Whether one would be the other's vassal once the deal is done. */
static bool would_be_sworn(const State *state, const Deal *deal, HouseId vassal, HouseId liege)
{
    return deal_clause(deal, CLAUSE_FEALTY, vassal) ||
           (SAME(house_get(state, vassal)->liege, liege) &&
            !deal_clause(deal, CLAUSE_RELEASE, liege));
}

static RefusalKind fealty_check(const State *state, const Deal *deal, HouseId vassal, HouseId liege)
{
    if (SAME(house_get(state, vassal)->liege, liege))
        return REFUSAL_ALREADY_SO;
    if (house_commands(state, vassal, liege) || deal_clause(deal, CLAUSE_FEALTY, liege))
        return REFUSAL_CIRCLE;
    if (house_is_bound(state, vassal))
        return REFUSAL_OATH_BINDS;
    if (!house_get(state, liege)->capital.n ||
        house_realm_power(state, liege) < house_realm_power(state, vassal))
        return REFUSAL_WEAKER_LIEGE;
    return unless(!strife_of(state, vassal, (HouseId){0}), REFUSAL_AT_STRIFE);
}

/* A term of an oath must belong to a new oath, or differ from what stands. */
static RefusalKind term_check(const State *state, const Deal *deal, HouseId vassal, HouseId liege,
                              bool differs)
{
    if (!would_be_sworn(state, deal, vassal, liege))
        return REFUSAL_NO_OATH;
    return unless(differs || deal_clause(deal, CLAUSE_FEALTY, vassal) ||
                      deal_clause(deal, CLAUSE_FEALTY, liege),
                  REFUSAL_ALREADY_SO);
}

static RefusalKind office_check(const State *state, HouseId giver, HouseId taker, PlanetId id)
{
    const Planet *planet = planet_get(state, id);
    if (!SAME(planet->holder, giver))
        return REFUSAL_NOT_THEIRS_TO_GIVE;
    if (planet->viceroy.n && SAME(character_get(state, planet->viceroy)->house, taker))
        return REFUSAL_ALREADY_SO;
    RefusalKind incumbent = incumbent_check(state, planet->viceroy).kind;
    if (incumbent)
        return incumbent;
    return unless(house_candidate(state, giver, taker, SKILL_ADMINISTRATION).n,
                  REFUSAL_NO_CANDIDATE);
}

static RefusalKind ballot_check(const State *state, HouseId giver, MotionId id)
{
    const Ballot *ballot = ballot_find(state, giver, id);
    if (motion_get(state, id)->status != MOTION_TABLED)
        return REFUSAL_NOT_TABLED;
    if (!house_get(state, giver)->diet_seats)
        return REFUSAL_NO_SEATS;
    return unless(!ballot || !ballot->buyer.n, REFUSAL_VOTE_PROMISED);
}

/* The AI only minds a House whose player is away. */
static bool needs_its_ruler(ClauseKind kind)
{
    return kind == CLAUSE_FEALTY || kind == CLAUSE_HOLDING || kind == CLAUSE_RELEASE ||
           kind == CLAUSE_VOTES || kind == CLAUSE_QUITCLAIM || kind == CLAUSE_SPOILS ||
           kind == CLAUSE_CHARTER || kind == CLAUSE_MONOPOLY;
}

Charter clause_charter(const Deal *deal, const Clause *clause)
{
    return (Charter){clause_giver(deal, clause), clause_taker(deal, clause), clause->planet,
                     clause->good};
}

/* It must not be granted with one hand while the other gives away the world or the vassal. */
static RefusalKind grant_check(const State *state, const Deal *deal, const Clause *clause)
{
    Charter charter = clause_charter(deal, clause);
    if (deal_clause(deal, CLAUSE_RELEASE, charter.house))
        return REFUSAL_NO_OATH;
    for (const Clause *other = deal->items; other < deal->items + deal->count; other++)
        if (other->kind == CLAUSE_HOLDING && SAME(other->planet, clause->planet))
            return REFUSAL_CLAUSE_REPEATED;
    return charter_check(state, &charter);
}

/* Trade rights can be renewed in their last months, so that the convoys need never stop. */
static RefusalKind rights_check(const State *state, HouseId house, HouseId other)
{
    const Pact *rights = pact_find(state, house, other, PACT_TRADE);
    return unless(!rights || trade_terms(state, house, other) || trade_terms(state, other, house) ||
                      rights->until <=
                          state_game(state)->month + state->content->commerce.renewal_months,
                  REFUSAL_ALREADY_SO);
}

static RefusalKind clause_check(const State *state, const Deal *deal, const Clause *clause)
{
    HouseId giver = clause_giver(deal, clause), taker = clause_taker(deal, clause);
    if (house_get(state, giver)->away && needs_its_ruler(clause->kind))
        return REFUSAL_ABSENT;
    switch (clause->kind) {
    case CLAUSE_CROWNS:
        return unless(clause->crowns, REFUSAL_NO_SUM);
    case CLAUSE_SPOILS:
        return clause->crowns ? unless(!promise_find(state, giver, taker), REFUSAL_PROMISED)
                              : REFUSAL_NO_SUM;
    case CLAUSE_HOLDING:
        if (!SAME(planet_get(state, clause->planet)->holder, giver))
            return REFUSAL_NOT_THEIRS_TO_GIVE;
        return unless(!SAME(house_get(state, giver)->capital, clause->planet),
                      REFUSAL_CAPITAL_KEPT);
    case CLAUSE_VOTES:
        if (house_get(state, taker)->liege.n || deal_clause(deal, CLAUSE_FEALTY, taker))
            return REFUSAL_NOT_SOVEREIGN;
        return unless(!pact_find(state, giver, taker, PACT_VOTES), REFUSAL_VOTES_PLEDGED);
    case CLAUSE_AYE:
    case CLAUSE_NAY:
        return ballot_check(state, giver, clause->motion);
    case CLAUSE_OFFICE:
        return office_check(state, giver, taker, clause->planet);
    case CLAUSE_QUITCLAIM:
        return unless(claim_against(state, giver, taker), REFUSAL_NO_CLAIM);
    case CLAUSE_MARRIAGE:
        return unless(SAME(character_get(state, clause->character)->house, giver) &&
                          house_match_for(state, taker, clause->character).n,
                      REFUSAL_NO_MATCH);
    case CLAUSE_SECRET:
        return unless(!clause->asked, REFUSAL_SECRET_ASKED);
    case CLAUSE_TRADE:
        return rights_check(state, giver, taker);
    case CLAUSE_CHARTER:
    case CLAUSE_MONOPOLY:
        return grant_check(state, deal, clause);
    case CLAUSE_ALLIANCE:
        if (strife_of(state, giver, taker) || strife_of(state, taker, giver))
            return REFUSAL_AT_STRIFE;
        return unless(!pact_find(state, giver, taker, PACT_ALLIANCE), REFUSAL_ALREADY_SO);
    case CLAUSE_TRUCE:
        return unless(!pact_find(state, giver, taker, PACT_TRUCE), REFUSAL_ALREADY_SO);
    case CLAUSE_FEALTY:
        return fealty_check(state, deal, giver, taker);
    case CLAUSE_RELEASE:
        return unless(SAME(house_get(state, taker)->liege, giver) &&
                          !deal_clause(deal, CLAUSE_FEALTY, giver),
                      REFUSAL_NO_OATH);
    case CLAUSE_PROTECTION:
        return term_check(state, deal, taker, giver, !house_get(state, taker)->protection);
    case CLAUSE_TRIBUTE:
        return term_check(state, deal, giver, taker,
                          clause->share != house_get(state, giver)->tribute);
    case CLAUSE_LEVY:
        return term_check(state, deal, giver, taker,
                          clause->share != house_get(state, giver)->levy);
    case CLAUSE_NONE:
        break;
    }
    return REFUSAL_NONE;
}

/* A deal may name several worlds, but has one of any other clause each way, and one marriage and
 * one office. */
static bool repeats(const Clause *a, const Clause *b)
{
    if (a->kind == CLAUSE_OFFICE && b->kind == CLAUSE_OFFICE)
        return true;
    if (a->motion.n)
        return SAME(a->motion, b->motion) && a->asked == b->asked;
    bool either_way = clause_is_mutual(a->kind) || a->kind == CLAUSE_MARRIAGE;
    return a->kind == b->kind && SAME(a->planet, b->planet) && a->good == b->good &&
           (either_way || a->asked == b->asked);
}

Refusal deal_check(const State *state, const Deal *deal)
{
    if (SAME(deal->proposer, deal->other))
        return (Refusal){REFUSAL_OWN_HOUSE};
    for (int i = 0; i < deal->count; i++) {
        const Clause *clause = &deal->items[i];
        RefusalKind kind = clause_check(state, deal, clause);
        for (int j = 0; j < i && !kind; j++)
            kind = unless(!repeats(clause, &deal->items[j]), REFUSAL_CLAUSE_REPEATED);
        if (kind == REFUSAL_OATH_BINDS)
            return (Refusal){kind, FIXED(house_get(state, clause_giver(deal, clause))->bound_until -
                                         state_game(state)->month)};
        if (kind == REFUSAL_ENTRENCHED || kind == REFUSAL_TENURE)
            return (Refusal){kind, .character = planet_get(state, clause->planet)->viceroy};
        if (kind)
            return (Refusal){kind, .planet = clause->planet, .character = clause->character};
    }
    return ALLOWED;
}

static bool asks_anything(const Deal *deal)
{
    for (int i = 0; i < deal->count; i++)
        if (deal->items[i].asked || clause_is_mutual(deal->items[i].kind) ||
            CLAUSE_TAKES(deal->items[i].kind, share))
            return true;
    return false;
}

Refusal deal_approach_check(const State *state, const Deal *deal)
{
    const House *other = house_get(state, deal->other);
    if (!house_is_played(other) && deal_sum(deal, CLAUSE_CROWNS, deal->other) > other->coffers)
        return (Refusal){REFUSAL_BEYOND_COFFERS, other->coffers};
    if (deal->manner == MANNER_OFFER)
        return ALLOWED;
    if (!asks_anything(deal))
        return (Refusal){REFUSAL_ASKS_NOTHING};
    if (deal->manner == MANNER_DEMAND) {
        Strife threat = deal_threat(state, deal);
        return threat.foe.n ? strife_allowed(state, &threat) : (Refusal){REFUSAL_LANDLESS};
    }
    if (!SAME(house_get(state, deal->proposer)->liege, deal->other))
        return (Refusal){REFUSAL_NOT_YOUR_LIEGE};
    const Pact *last = pact_find(state, deal->proposer, deal->other, PACT_PETITION);
    return last ? (Refusal){REFUSAL_PETITIONED, FIXED(last->until - state_game(state)->month)}
                : ALLOWED;
}

Refusal deal_secret_check(const State *state, const Deal *deal, HouseId house)
{
    const Clause *secret = deal_clause(deal, CLAUSE_SECRET, house);
    return secret && !evidence_find(state, house, secret->character)
               ? (Refusal){REFUSAL_NO_EVIDENCE, .character = secret->character}
               : ALLOWED;
}
