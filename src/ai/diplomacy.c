#include "ai/diplomacy.h"

#include "ai/proposal.h"
#include "rules/court/action.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/diet/crown.h"
#include "rules/realm/agenda.h"
#include "rules/realm/claim.h"
#include "rules/realm/gale.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "rules/realm/verdict.h"
#include "rules/realm/worth.h"

static const AiDiplomacy *policy_of(const Gatherer *gatherer)
{
    return &gatherer->concerns.content->ai_diplomacy;
}

/* An offer can name no finer share. */
static Fixed whole_percent(Fixed share)
{
    return PERCENT(fixed_round(share * 100));
}

/* It buys votes that it lacks, over the head of whoever has them now. */
static void canvass(Gatherer *gatherer, HouseId other, Fixed per_power)
{
    const House *voter = house_get(gatherer->state, other);
    /* A pledge lasts for years, so each House is asked only in some months. */
    if (!concerns_turn_to(&gatherer->concerns, other.n))
        return;
    propose_one(gatherer, other, (Clause){.kind = CLAUSE_VOTES, .asked = true}, MOTIVE_AMBITION,
                fixed_mul(voter->power, per_power));
}

static void court_vassal(Gatherer *gatherer, HouseId other, Fixed bonus)
{
    const State *state = gatherer->state;
    const House *house = house_get(state, other);
    if (house_commands(state, gatherer->concerns.house, other) ||
        state_game(state)->month < PEACEFUL_MONTHS ||
        (house->liege.n && house->loyalty >= policy_of(gatherer)->poach_below) ||
        !planet_is_in_reach(state, other, house->capital,
                            house_get(state, gatherer->concerns.house)->capital))
        return;
    propose(gatherer,
            (Deal){.other = other,
                   {{.kind = CLAUSE_FEALTY, .asked = true},
                    {.kind = CLAUSE_TRIBUTE,
                     .asked = true,
                     .share = whole_percent(policy_of(gatherer)->fealty_tribute)}},
                   2},
            MOTIVE_AMBITION,
            bonus + fixed_mul(vassal_worth(state, other), policy_of(gatherer)->vassal));
}

/* Against whoever is about to win, it turns that one's vassals: by backing, by their oaths, or by
 * their votes. */
static void thwart(Gatherer *gatherer, HouseId leader)
{
    const AiDiplomacy *policy = policy_of(gatherer);
    const State *state = gatherer->state;
    const Feuds *feuds = &state->content->feuds;
    Fixed alarm = fixed_div(house_get(state, leader)->votes - feuds->war_above,
                            MAX(diet_majority(state) - feuds->war_above, 1));
    Fixed per_power = fixed_mul(policy->thwart, MIN(alarm, FIXED_ONE));
    EACH_COURTED(vassal, &gatherer->concerns, house_vassals(state, leader)) {
        const House *house = house_get(state, *vassal);
        Fixed worth = fixed_mul(house->power, per_power);
        Order order;
        if (house->loyalty < policy->backing_below &&
            act_with(state, gatherer->concerns.house, house->head, CHANGE_BACKING, &order))
            gatherer_offer_for(gatherer, order, MOTIVE_SAFETY, worth / 2);
        court_vassal(gatherer, *vassal, worth);
        if (concerns_canvass(&gatherer->concerns))
            canvass(gatherer, *vassal, per_power);
    }
}

static void treat_as_sovereign(Gatherer *gatherer)
{
    const AiDiplomacy *policy = policy_of(gatherer);
    const Concerns *concerns = &gatherer->concerns;
    const State *state = gatherer->state;
    const House *own = house_get(state, concerns->house);
    bool stands = concerns_canvass(&gatherer->concerns) &&
                  own->votes + policy->canvass_within > diet_majority(state) &&
                  own->votes < diet_majority(state) + concerns->content->ai_war.calling_margin;
    EACH_COURTED(other, concerns, state_houses(state)) {
        if (stands && !SAME(*other, concerns->house))
            canvass(gatherer, *other,
                    house_commands(state, concerns->house, *other)
                        ? fixed_mul(policy->canvass, FIXED_ONE - house_get(state, *other)->loyalty)
                        : policy->canvass);
        court_vassal(gatherer, *other, 0);
    }
    EACH(other, state_sovereigns(state))
        if (house_get(state, *other)->votes > MAX(state->content->feuds.war_above, own->votes))
            thwart(gatherer, *other);
    if (concerns->raid_risk > policy->levy_risk)
        EACH_COURTED(vassal, concerns, house_vassals(state, concerns->house))
            propose_one(gatherer, *vassal,
                        (Clause){.kind = CLAUSE_LEVY, .asked = true, .share = FIXED_ONE},
                        MOTIVE_GALE,
                        fixed_mul(fixed_mul(levy_worth(state, *vassal),
                                            FIXED_ONE - house_get(state, *vassal)->levy),
                                  fixed_mul(policy->levy, concerns->raid_risk)));
}

/* A vassal that feels hard done by petitions for an office, or for lighter tribute. */
static void treat_with_liege(Gatherer *gatherer, HouseId liege)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    const House *own = house_get(state, house);
    Fixed eased = whole_percent(own->tribute - policy_of(gatherer)->tribute_relief);
    PlanetId office =
        house_offices(state, house) ? (PlanetId){0} : house_spare_office(state, liege);
    if (own->stance < STANCE_COMPLAINING)
        return;
    if (office.n)
        propose(gatherer,
                (Deal){.other = liege,
                       {{.kind = CLAUSE_OFFICE, .asked = true, .planet = office}},
                       1,
                       MANNER_PETITION},
                MOTIVE_AMBITION, 0);
    if (eased >= 0)
        propose(
            gatherer,
            (Deal){.other = liege, {{.kind = CLAUSE_TRIBUTE, .share = eased}}, 1, MANNER_PETITION},
            MOTIVE_MONEY, 0);
}

/* As the Diet nears, a seat that began as a vassal pledges its votes to its liege, for a debt. */
static void make_king(Gatherer *gatherer, HouseId liege)
{
    const AiDiplomacy *policy = policy_of(gatherer);
    const State *state = gatherer->state;
    const House *own = house_get(state, gatherer->concerns.house);
    if (own->began_sworn && !own->ending &&
        state_game(state)->month + policy->kingmaker_months >= gale_calendar_end(state))
        propose(
            gatherer,
            (Deal){.other = liege,
                   {{.kind = CLAUSE_VOTES},
                    {.kind = CLAUSE_SPOILS,
                     .asked = true,
                     .crowns = state->content->court.kingmakers_due}},
                   2},
            MOTIVE_AMBITION,
            fixed_mul(fixed_mul(own->power, policy->kingmaking), house_get(state, liege)->votes));
}

/* What all can see, or a plan against it that its intel has found. */
static Danger known_danger(const State *state, HouseId house)
{
    Danger danger = house_danger(state, house);
    EACH(agenda, agenda_all(state)) {
        Fixed level = SAME(agenda->target, house) && agenda_strife(state, agenda).foe.n
                          ? MIN(strength_ratio(state, agenda->house, house), FIXED_ONE)
                          : 0;
        danger = level > danger.level ? (Danger){agenda->house, level} : danger;
    }
    return danger;
}

/* In danger, it watches its enemy, and seeks allies among its peers. */
static void seek_safety(Gatherer *gatherer)
{
    const AiDiplomacy *policy = policy_of(gatherer);
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    Danger danger = known_danger(state, house);
    Fixed worth = fixed_mul(fixed_mul(house_get(state, house)->power, policy->ally), danger.level);
    Order order;
    if (danger.level <= policy->ally_above)
        return;
    if (!house_knows_agenda(state, house, danger.from) &&
        act_with(state, house, house_get(state, danger.from)->head, CHANGE_INVESTIGATION, &order))
        gatherer_offer_for(gatherer, order, MOTIVE_SAFETY, worth / 4);
    if (house_pact_count(state, house, PACT_ALLIANCE) >= policy->pacts_enough)
        return;
    EACH_COURTED(peer, &gatherer->concerns, house_peers(state, house))
        if (!SAME(*peer, danger.from) && !SAME(*peer, gatherer->agenda.target) &&
            !houses_feud(state, house, *peer) &&
            !pact_find(state, *peer, danger.from, PACT_ALLIANCE))
            propose_one(gatherer, *peer, (Clause){.kind = CLAUSE_ALLIANCE}, MOTIVE_SAFETY,
                        fixed_mul(worth, MIN(2 * strength_ratio(state, *peer, house), FIXED_ONE)));
}

static void seek_peace(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    EACH(strife, strife_all(state)) {
        bool attacks = SAME(strife->house, house);
        if (attacks ? strife->war.n : SAME(strife_leader(state, strife, DUTY_AGAINST), house))
            propose_one(gatherer,
                        attacks ? strife_leader(state, strife, DUTY_AGAINST) : strife->house,
                        (Clause){.kind = CLAUSE_TRUCE}, MOTIVE_SAFETY, 0);
    }
}

void gather_abroad(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house, liege = house_get(state, house)->liege;

    seek_peace(gatherer);
    seek_safety(gatherer);

    if (!liege.n) {
        treat_as_sovereign(gatherer);
        return;
    }
    treat_with_liege(gatherer, liege);
    if (house_get(state, house)->seat)
        make_king(gatherer, liege);
}

void gather_replies(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    EACH(offer, offer_between(state, house.n, house.n)) {
        Deal deal = offer_deal(offer);
        Fixed verdict =
            deal_check(state, &deal).kind ? -1 : deal_verdict(state, &deal, house, NULL);
        if (verdict >= 0)
            gatherer_offer_for(gatherer, ORDER(house, accept, .other = offer->proposer),
                               MOTIVE_AMBITION,
                               verdict + deal_sum(&deal, CLAUSE_CROWNS, house) + FIXED_ONE);
    }
}
