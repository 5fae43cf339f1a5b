#include "rules/diet/estimate.h"

#include "rules/court/action.h"
#include "rules/court/character.h"
#include "rules/court/matter.h"
#include "rules/court/opinion.h"
#include "rules/diet/ballot.h"
#include "rules/diet/motion.h"
#include "rules/realm/aim.h"
#include "rules/realm/claim.h"
#include "rules/realm/credit.h"
#include "rules/realm/offer.h"
#include "rules/realm/strife.h"
#include "rules/realm/verdict.h"
#include "rules/war/force.h"
#include "rules/war/muster.h"

/* Whom and where an order's outcomes fall, and the share of their fear that tells. */
typedef struct Bearer {
    PlanetId planet;
    CharacterId character;
    Fixed awe;
} Bearer;

static const Content *content_of(const Poll *poll)
{
    return content_for(poll->state, poll->house);
}

static Fixed by_opinion(const Poll *poll, CharacterId id, Fixed change)
{
    if (!id.n || !change)
        return 0;
    Fixed felt = character_is_head(poll->state, id)
                     ? change
                     : fixed_mul(change, content_of(poll)->court.kin_deeds);
    return votes_by_regard(poll, character_get(poll->state, id)->house, felt);
}

static Fixed by_realm_support(const Poll *poll, Fixed change)
{
    Fixed votes = 0;
    EACH(planet, house_domain(poll->state, poll->house))
        votes += votes_by_support(poll, *planet, change);
    return votes;
}

static Fixed by_outcome(const Poll *poll, const Outcome *outcome, Bearer bearer)
{
    Fixed amount = outcome->amount;
    Change change = outcome->change;
    if (change == CHANGE_GOODWILL)
        return bearer.planet.n ? votes_by_support(poll, bearer.planet, amount) : 0;
    if (change == CHANGE_REALM_GOODWILL)
        return by_realm_support(poll, amount);
    if (change == CHANGE_COLONY)
        return votes_by_colony(poll);
    if (change == CHANGE_STANDING)
        return votes_by_standing(poll, amount);
    if (change == CHANGE_FEAR)
        return votes_by_fear(poll, amount > 0
                                       ? fixed_mul(amount, bearer.awe)
                                       : MAX(amount, -house_get(poll->state, poll->house)->fear));
    if (change == CHANGE_VASSALS)
        return votes_by_vassals(poll, amount);
    if (change == CHANGE_RENOWN)
        return votes_by_power(poll, fixed_mul(amount, content_of(poll)->court.prestige_power));
    return change == CHANGE_OPINION ? by_opinion(poll, bearer.character, amount) : 0;
}

static Fixed by_outcomes(const Poll *poll, Outcomes outcomes, Bearer bearer)
{
    Fixed votes = 0;
    EACH(outcome, outcomes)
        votes += by_outcome(poll, outcome, bearer);
    return votes;
}

static Fixed by_edict(const Poll *poll, const Order *order)
{
    const EdictKind *kind = edict_kind_get(content_of(poll), order->issue.edict);
    Fixed support = 0;
    EACH(effect, kind->effects)
        if (effect->operation == OPERATION_ADD)
            support += effect->stat == STAT_SUPPORT_TARGET ? effect->amount
                       : effect->stat == STAT_TAX_RATE
                           ? fixed_mul(effect->amount, content_of(poll)->people.taxes)
                           : 0;
    return votes_by_support(poll, order->issue.planet, support) +
           by_outcomes(poll, kind->outcomes, (Bearer){order->issue.planet, .awe = FIXED_ONE});
}

static Fixed by_action(const Poll *poll, const Order *order)
{
    const State *state = poll->state;
    CharacterId id = order->act.character;
    Fixed tyranny = act_tyranny(state, order);
    return by_opinion(poll, id, act_opinion_gain(state, order)) + votes_by_vassals(poll, tyranny) -
           (tyranny ? votes_by_record(poll) : 0) +
           by_outcomes(poll, action_get(content_of(poll), order->act.action)->outcomes,
                       (Bearer){.character = id, act_awe(state, order)});
}

static Fixed by_answer(const Poll *poll, const Order *order)
{
    const Matter *matter = matter_find(poll->state, order->house, order->answer.matter);
    const Answer *answer = answer_of(poll->state, order);
    return matter && answer ? by_outcomes(poll, answer->outcomes,
                                          (Bearer){matter->planet, matter->character, FIXED_ONE})
                            : 0;
}

static Fixed by_office(const Poll *poll, const Order *order)
{
    const Court *court = &content_of(poll)->court;
    HouseId house = character_get(poll->state, ORDER_ARGUMENT(order, CharacterId))->house;
    int offices = house_offices(poll->state, house);
    return votes_by_regard(
        poll, house, loyalty_for_offices(court, offices + 1) - loyalty_for_offices(court, offices));
}

static Fixed by_clause(const Poll *poll, const Deal *deal, const Clause *clause, HouseId other)
{
    const State *state = poll->state;
    const Court *court = &content_of(poll)->court;
    bool takes = SAME(clause_giver(deal, clause), other);
    const House *own = house_get(state, poll->house);
    if (clause->kind == CLAUSE_VOTES)
        return takes ? votes_by_pledge(poll, other) : -own->voice;
    if (clause->kind == CLAUSE_FEALTY)
        return takes ? votes_by_oath(poll, other) : -own->votes;
    if (clause->kind == CLAUSE_RELEASE)
        return takes ? 0 : -house_get(state, other)->realm_voice;
    if (clause->kind == CLAUSE_HOLDING && !house_commands(state, poll->house, other))
        return takes ? votes_by_world(poll, clause->planet)
                     : -votes_of_franchise(poll->all, planet_franchise(state, clause->planet));
    if (clause->kind == CLAUSE_MARRIAGE || clause->kind == CLAUSE_ALLIANCE)
        return votes_by_regard(poll, other,
                               clause->kind == CLAUSE_MARRIAGE ? court->marriage : court->alliance);
    return 0;
}

static Fixed by_deal(const Poll *poll, Deal deal)
{
    const State *state = poll->state;
    HouseId other = SAME(deal.proposer, poll->house) ? deal.other : deal.proposer;
    if (!deal_is_well_formed(&deal) || deal_check(state, &deal).kind)
        return 0;
    bool is_won =
        deal_clause(&deal, CLAUSE_VOTES, other) || deal_clause(&deal, CLAUSE_FEALTY, other);
    Fixed votes =
        is_won ? 0
               : votes_by_regard(poll, other,
                                 house_gratitude(state, other, deal_worth(state, &deal, other)));
    EACH(clause, deal)
        votes += by_clause(poll, &deal, clause, other);
    return votes;
}

Fixed votes_by_war(const Poll *poll, const Strife *strife)
{
    const State *state = poll->state;
    if (strife->aim == AIM_OATH || strife->aim == AIM_THRONE)
        return votes_by_oath(poll, strife->foe);
    if (strife->aim == AIM_CONQUEST)
        return votes_by_world(poll, strife->planet);
    Fixed votes = 0;
    EACH(id, house_domain(state, house_sovereign(state, strife->foe)))
        votes +=
            SAME(colony_at(state, *id)->province, strife->planet) ? votes_by_world(poll, *id) : 0;
    return votes;
}

static Fixed by_attack(const Poll *poll, const Order *order)
{
    Strife strife = attack_strife(poll->state, order);
    const Diplomacy *diplomacy = &content_of(poll)->diplomacy;
    if (!strife.foe.n)
        return 0;
    return fixed_mul(votes_by_war(poll, &strife), strife_odds(poll->state, &strife)) -
           votes_by_record(poll) +
           votes_by_vassals(poll,
                            fixed_mul(diplomacy->aggression,
                                      FIXED_ONE - (strife.just ? diplomacy->cause_excuses : 0)));
}

static Fixed by_ruling(const Poll *poll, const Order *order)
{
    const Claim *claim = houses_feud(poll->state, order->judge.other, order->judge.loser);
    return claim ? votes_by_regard(poll, order->judge.other, content_of(poll)->feuds.upheld) +
                       votes_by_regard(poll, order->judge.loser,
                                       ruling_offence(poll->state, claim, order->judge.loser))
                 : 0;
}

static Fixed by_project(const Poll *poll, const Order *order)
{
    return by_outcomes(poll,
                       project_kind_get(content_of(poll), order->commission.project)->outcomes,
                       (Bearer){order->commission.planet, .awe = FIXED_ONE});
}

static Fixed by_visit(const Poll *poll, const Order *order)
{
    PlanetId here = character_get(poll->state, house_get(poll->state, poll->house)->head)->location;
    Fixed presence = content_of(poll)->people.presence;
    return votes_by_support(poll, order->travel.planet, presence) +
           (here.n ? votes_by_support(poll, here, -presence) : 0);
}

static Fixed by_ships(const Poll *poll, const Order *order)
{
    const War *war = &content_of(poll)->war;
    return votes_by_power(
        poll, fixed_mul(force_get(poll->state, order->enlarge.force)->might * war->batch,
                        war->force_power));
}

static Fixed by_offer(const Poll *poll, const Order *order)
{
    return by_deal(poll, order_deal(order));
}

static Fixed by_acceptance(const Poll *poll, const Order *order)
{
    const Offer *offer = offer_find(poll->state, order->house, order->accept.other);
    return offer ? by_deal(poll, offer_deal(offer)) : 0;
}

static Fixed by_aim(const Poll *poll, const Order *order)
{
    const Aim *aim = aim_find(poll->state, order->house, ORDER_ARGUMENT(order, AimKindId));
    if (!aim)
        return 0;
    return votes_by_standing(poll, order->kind == ORDER_ADOPT
                                       ? aim_kind_of(poll->state, aim)->standing
                                       : -aim_forfeit(poll->state, aim));
}

static Fixed by_defiance(const Poll *poll, const Order *order)
{
    (void)order;
    return votes_by_standing(poll, content_of(poll)->diet.defied) - votes_by_record(poll);
}

/* By the count as it would stand today. */
static Fixed by_motion(const Poll *poll, const Order *order)
{
    Motion motion = order_motion(poll->state, order);
    if (!motion.law.n && !motion.subject.n)
        return 0;
    Count count = motion_count(poll->state, &motion, (MotionId){0}, NULL);
    return votes_by_standing(
        poll,
        count.hoped >= count_quorum(count)
            ? motion_honour(poll->state, &motion, FIXED_ONE - fixed_div(count.hoped, count.seats))
            : content_of(poll)->diet.defeated);
}

Fixed order_votes(const Poll *poll, const Order *order)
{
    static Fixed (*const estimates[OrderKind_COUNT])(const Poll *, const Order *) = {
        [ORDER_ISSUE] = by_edict,    [ORDER_COMMISSION] = by_project, [ORDER_APPOINT] = by_office,
        [ORDER_ENTRUST] = by_office, [ORDER_ANSWER] = by_answer,      [ORDER_OFFER] = by_offer,
        [ORDER_DEMAND] = by_offer,   [ORDER_ACCEPT] = by_acceptance,  [ORDER_JUDGE] = by_ruling,
        [ORDER_ATTACK] = by_attack,  [ORDER_TRAVEL] = by_visit,       [ORDER_ENLARGE] = by_ships,
        [ORDER_ACT] = by_action,     [ORDER_ADOPT] = by_aim,          [ORDER_FORSAKE] = by_aim,
        [ORDER_FLOUT] = by_defiance,
    };
    if (!poll->all.power || !order_is_well_formed(order))
        return 0;
    if (order_moves(order))
        return by_motion(poll, order);
    return estimates[order->kind] ? estimates[order->kind](poll, order) : 0;
}
