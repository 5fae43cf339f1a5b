#include "sim/realm/deal.h"

#include "rules/court/character.h"
#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/realm/commerce.h"
#include "rules/realm/credit.h"
#include "rules/realm/pact.h"
#include "rules/realm/verdict.h"
#include "sim/court/character.h"
#include "sim/court/intrigue.h"
#include "sim/court/office.h"
#include "sim/diet/sitting.h"
#include "sim/event.h"
#include "sim/purse.h"
#include "sim/realm/claim.h"
#include "sim/realm/commerce.h"
#include "sim/realm/house.h"
#include "sim/realm/pact.h"
#include "sim/realm/promise.h"
#include "sim/worlds/holding.h"

ClauseKind deal_chief_clause(const Deal *deal)
{
    ClauseKind chief = deal->items[0].kind;
    for (int i = 1; i < deal->count && CLAUSE_TAKES(chief, crowns); i++)
        chief = deal->items[i].kind;
    return chief;
}

EventId deal_tell(World *world, Event event, const Deal *deal, EventId cause)
{
    event.audience = event.kind == EVENT_OFFER_ACCEPTED ? AUDIENCE_LIEGES : AUDIENCE_PARTIES;
    event.cause = cause;
    event.house = deal->proposer;
    event.other = deal->other;
    return event_tell(world, event);
}

static bool raises_terms(const State *state, const Deal *deal, HouseId vassal)
{
    const Clause *tribute = deal_clause(deal, CLAUSE_TRIBUTE, vassal),
                 *levy = deal_clause(deal, CLAUSE_LEVY, vassal);
    return deal_clause(deal, CLAUSE_FEALTY, vassal) ||
           (tribute && tribute->share > house_get(state, vassal)->tribute) ||
           (levy && levy->share > house_get(state, vassal)->levy);
}

/* What a House is paid for its service, and for its votes. It is halved between the two. */
typedef struct Wages {
    Fixed service, votes;
} Wages;

static Fixed net_payment(const State *state, const Deal *deal, HouseId house, HouseId payer)
{
    return MAX(deal_payment(state, deal, payer) - deal_payment(state, deal, house), 0);
}

static Wages wages_of(const State *state, const Deal *deal, HouseId house, HouseId payer)
{
    bool serves = raises_terms(state, deal, house), votes = deal_clause(deal, CLAUSE_VOTES, house);
    Fixed paid = net_payment(state, deal, house, payer) / (1 + (serves && votes));
    return (Wages){serves ? paid : 0, votes ? paid : 0};
}

/* A liege that is deserted blames whoever takes its vassal, and has cause to fetch it back. */
static void swear(World *world, const Deal *deal, HouseId vassal, HouseId liege, EventId cause)
{
    const State *state = &world->state;
    HouseId deserted = house_get(state, vassal)->liege;
    house_break_oath(world, vassal, cause);
    EventId news = house_take_oath(world, vassal, liege, cause);
    const Court *court = &content_for(state, vassal)->court;
    bool forced = deal->manner == MANNER_DEMAND && SAME(vassal, deal->other);
    house_remember(world,
                   (Deed){vassal, liege, forced ? DEED_FORCED : DEED_FRESH_OATH, .cause = news,
                          .weight = forced ? court->forced_oath : court->fresh_oath});
    if (!deserted.n)
        return;
    const Diplomacy *diplomacy = &content_for(state, deserted)->diplomacy;
    house_remember(world, (Deed){deserted, liege, DEED_AGGRESSION, .cause = news,
                                 .weight = fixed_mul(diplomacy->aggression, diplomacy->poaching)});
    pact_make(world, deserted, vassal, PACT_AFFRONT, news);
}

static void sell_office(World *world, PlanetId planet, CharacterId id, EventId cause)
{
    viceroy_appoint(world, planet, id, cause);
    character_edit(world, id)->secure_until =
        state_game(&world->state)->month +
        content_at(&world->state, planet)->diplomacy.tenure_months;
    world_reindex(world);
}

static void carry_out(World *world, const Deal *deal, const Clause *clause, EventId cause)
{
    const State *state = &world->state;
    HouseId giver = clause_giver(deal, clause), taker = clause_taker(deal, clause);
    switch (clause->kind) {
    case CLAUSE_CROWNS:
        purse_transfer(house_purse(world, giver), house_purse(world, taker), ENTRY_HANDOVER,
                       clause->crowns);
        break;
    case CLAUSE_SPOILS:
        promise_make(world, (Promise){giver, taker, PLEDGE_CROWNS, spoils_due(state, giver), cause,
                                      clause->crowns});
        break;
    case CLAUSE_HOLDING:
        planet_hand_over(world, clause->planet, taker, EVENT_CEDED, cause);
        pact_make(world, giver, taker, PACT_CESSION, cause);
        break;
    case CLAUSE_FEALTY:
        swear(world, deal, giver, taker, cause);
        break;
    case CLAUSE_RELEASE:
        house_set_free(world, taker, cause);
        break;
    case CLAUSE_TRIBUTE:
        house_edit(world, giver)->tribute = clause->share;
        break;
    case CLAUSE_LEVY:
        house_edit(world, giver)->levy = clause->share;
        break;
    case CLAUSE_PROTECTION:
        house_edit(world, taker)->protection = FLAG_YES;
        break;
    case CLAUSE_MARRIAGE:
        characters_wed(world, clause->character, house_match_for(state, taker, clause->character),
                       cause);
        break;
    case CLAUSE_SECRET:
        house_gain_evidence(world, taker, clause->character,
                            evidence_find(state, giver, clause->character)->crime, cause);
        house_drop_evidence(world, giver, clause->character);
        break;
    case CLAUSE_VOTES:
        house_break_pledge(world, giver, cause);
        pact_make(world, giver, taker, PACT_VOTES, cause);
        break;
    case CLAUSE_AYE:
    case CLAUSE_NAY:
        ballot_declare(world, (Ballot){giver, clause->motion, clause_vote(clause), taker,
                                       .price = deal_payment(state, deal, taker)});
        break;
    case CLAUSE_OFFICE:
        sell_office(world, clause->planet,
                    house_candidate(state, giver, taker, SKILL_ADMINISTRATION), cause);
        break;
    case CLAUSE_QUITCLAIM:
        claims_give_up(world, giver, taker);
        break;
    case CLAUSE_TRADE:
        rights_grant(world, giver, taker,
                     (Fixed[]){net_payment(state, deal, giver, taker),
                               net_payment(state, deal, taker, giver)},
                     cause);
        break;
    case CLAUSE_CHARTER:
    case CLAUSE_MONOPOLY:
        charter_grant(world, clause_charter(deal, clause), cause);
        break;
    case CLAUSE_ALLIANCE:
        pact_make(world, giver, taker, PACT_ALLIANCE, cause);
        break;
    case CLAUSE_TRUCE:
        pact_make(world, giver, taker, PACT_TRUCE, cause);
        break;
    case CLAUSE_NONE:
        break;
    }
}

/* An office comes before anything that could take away its world or its candidate, and oaths before
 * their terms, which swearing resets. */
static int turn_of(const Clause *clause)
{
    if (clause->kind == CLAUSE_OFFICE)
        return 0;
    return clause->kind == CLAUSE_FEALTY || clause->kind == CLAUSE_RELEASE ? 1 : 2;
}

static bool can_do_its_part(const State *state, const Deal *deal, HouseId house)
{
    return deal_sum(deal, CLAUSE_CROWNS, house) <= house_get(state, house)->treasury &&
           !deal_secret_check(state, deal, house).kind;
}

/* Nobody is grateful yet for a promise, or ever for the end of a harm that the other did. */
static bool earns_thanks(const State *state, const Deal *deal, const Clause *clause, HouseId house)
{
    HouseId other = SAME(house, deal->proposer) ? deal->other : deal->proposer;
    return clause->kind == CLAUSE_TRADE
               ? trade_terms(state, other, house) == TERMS_OPEN
               : clause->kind != CLAUSE_SPOILS || SAME(clause_giver(deal, clause), house);
}

/* A promise earns its own thanks. */
static Fixed gratitude_for(const State *state, const Deal *deal, HouseId house)
{
    Deal rest = *deal;
    rest.count = 0;
    for (const Clause *clause = deal->items; clause < deal->items + deal->count; clause++)
        if (earns_thanks(state, deal, clause, house))
            rest.items[rest.count++] = *clause;
    Fixed worth = deal_worth(state, &rest, house);
    return house_gratitude(state, house, rest.count < deal->count ? MAX(worth, 0) : worth);
}

/* They are owed back if it breaks faith. */
static void note_wages(World *world, HouseId id, Wages wages)
{
    const State *state = &world->state;
    House *house = house_edit(world, id);
    int month = state_game(state)->month;
    if (wages.votes)
        pact_edit(world, pact_find(state, id, (HouseId){0}, PACT_VOTES))->price = wages.votes;
    if (!wages.service)
        return;
    house->oath_price =
        MIN((house->paid_until > month ? house->oath_price : 0) + wages.service, TREASURY_LIMIT);
    house->paid_until = month + content_for(state, id)->diplomacy.oath_months;
}

/* Whoever got the better of it is grateful. */
void deal_conclude(World *world, const Deal *deal, EventId cause)
{
    const int turns = 3;
    const State *state = &world->state;
    ClauseKind chief = deal_chief_clause(deal);
    if (deal_check(state, deal).kind || !can_do_its_part(state, deal, deal->proposer) ||
        !can_do_its_part(state, deal, deal->other)) {
        deal_tell(world, EVENT(offer_failed, .clause = chief), deal, cause);
        return;
    }
    const HouseId houses[] = {deal->proposer, deal->other};
    const Fixed gratitude[] = {gratitude_for(state, deal, houses[0]),
                               gratitude_for(state, deal, houses[1])};
    const Wages wages[] = {wages_of(state, deal, houses[0], houses[1]),
                           wages_of(state, deal, houses[1], houses[0])};
    EventId news = deal_tell(world, EVENT(offer_accepted, .clause = chief, .manner = deal->manner),
                             deal, cause);
    for (int turn = 0; turn < turns; turn++)
        for (int i = 0; i < deal->count; i++)
            if (turn_of(&deal->items[i]) == turn)
                carry_out(world, deal, &deal->items[i], news);
    for (int i = 0; i < COUNT_OF(houses); i++) {
        note_wages(world, houses[i], wages[i]);
        house_remember(world, (Deed){houses[i], houses[1 - i], DEED_BARGAIN, .cause = news,
                                     .weight = gratitude[i]});
    }
    if (deal_implies_truce(deal))
        pact_make(world, deal->proposer, deal->other, PACT_TRUCE, news);
}
