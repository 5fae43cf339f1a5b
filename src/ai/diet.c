#include "ai/diet.h"

#include "ai/proposal.h"
#include "rules/court/action.h"
#include "rules/court/opinion.h"
#include "rules/diet/ballot.h"
#include "rules/diet/crown.h"
#include "rules/diet/estimate.h"
#include "rules/diet/motion.h"
#include "rules/diet/standing.h"
#include "rules/diet/sway.h"
#include "rules/realm/claim.h"
#include "rules/realm/credit.h"
#include "rules/realm/house.h"
#include "rules/realm/worth.h"
#include "rules/war/muster.h"

/* How many of the motions that it would like best a House counts the votes for. */
enum { MOTIONS_COUNTED = 2 };

static const AiDiet *policy_of(const Concerns *concerns)
{
    return &concerns->content->ai_diet;
}

/* Beside what all can see, it knows what a motion would do to its rivals, its lands and its name.
 */
static Fixed passing_worth(const Concerns *concerns, const Motion *motion)
{
    const State *state = concerns->state;
    const Diet *diet = &concerns->content->diet;
    bool is_mover = SAME(motion->mover, concerns->house),
         is_subject = SAME(motion->subject, concerns->house);
    Fixed worth = motion_worth(state, motion, concerns->house),
          standing = is_mover ? diet->carried - diet->defeated : 0;
    if (motion->planet.n && (is_mover || is_subject))
        worth += (is_mover ? 1 : -1) * world_worth(state, motion->planet) / 2;
    if (motion->kind == MOTION_WARDENSHIP && is_subject)
        standing += fixed_mul(diet->warded, FIXED_ONE - 2 * concerns->raid_risk);
    if (motion->kind == MOTION_CENSURE || motion->kind == MOTION_OUTLAWRY) {
        worth = is_subject
                    ? worth
                    : fixed_mul(worth, MIN(strength_ratio(state, motion->subject, concerns->house),
                                           FIXED_ONE));
        bool is_rival = house_is_candidate(state, concerns->house) &&
                        house_is_candidate(state, motion->subject);
        standing += is_subject ? diet->censured : is_rival ? -diet->censured / 2 : 0;
    }
    return worth + fixed_mul(standing, standing_worth(concerns));
}

typedef struct Idea {
    Order order;
    Fixed worth;
} Idea;

static void draft(const Concerns *concerns, Idea best[MOTIONS_COUNTED], Order order)
{
    const State *state = concerns->state;
    if (order_check_unpriced(state, &order).kind)
        return;
    Motion motion = order_motion(state, &order);
    Idea next = {order, passing_worth(concerns, &motion)};
    if (motion_interest(state, &motion, concerns->house, NULL) < 0)
        return;
    for (int i = 0; i < MOTIONS_COUNTED; i++)
        if (next.worth > best[i].worth) {
            Idea beaten = best[i];
            best[i] = next;
            next = beaten;
        }
}

static void draft_laws(const Concerns *concerns, Idea best[MOTIONS_COUNTED])
{
    int laws = content_count(concerns->content, DEF_LAW),
        weighed = concerns_sample(concerns, laws, policy_of(concerns)->laws_weighed);
    for (int i = 0; i < weighed; i++) {
        LawId law = {1 + (concerns_pick(concerns, laws) + i * laws / weighed) % laws};
        draft(concerns, best,
              statute_find(concerns->state, law) ? ORDER(concerns->house, repeal, .law = law)
                                                 : ORDER(concerns->house, enact, .law = law));
    }
}

static void draft_against(const Concerns *concerns, Idea best[MOTIONS_COUNTED], HouseId other)
{
    draft(concerns, best, ORDER(concerns->house, censure, .other = other));
    draft(concerns, best, ORDER(concerns->house, outlaw, .other = other));
}

/* A player is advised in any month, and the AI thinks of it once a year. */
static bool is_time_to_move(const Concerns *concerns)
{
    const State *state = concerns->state;
    int open = 12 - state->content->diet.notice_months, month = state_game(state)->month % 12;
    if (concerns->temper.is_thorough)
        return true;
    int counsels = MAX(open / concerns->stride, 1);
    return month / concerns->stride ==
               (concerns->house.n + state_game(state)->month / 12) % counsels &&
           house_precedence(state, concerns->house) >= policy_of(concerns)->least_precedence;
}

/* It counts the house first. A motion that nobody opposes earns little, and one that fails costs.
 */
static void offer_idea(Gatherer *gatherer, const Idea *idea)
{
    const Concerns *concerns = &gatherer->concerns;
    const Diet *diet = &concerns->content->diet;
    Motion motion = order_motion(gatherer->state, &idea->order);
    Count count = motion_count(gatherer->state, &motion, (MotionId){0}, NULL);
    Fixed hoped = fixed_div(count.hoped, count.seats), least = policy_of(concerns)->least_chance;
    Fixed chance = MIN(fixed_div(hoped - least, MAX(FIXED_ONE - 2 * least, 1)), FIXED_ONE);
    Fixed unearned = diet->carried - motion_honour(gatherer->state, &motion, FIXED_ONE - hoped);
    gatherer_offer_for(
        gatherer, idea->order, MOTIVE_DIET,
        fixed_mul(MAX(idea->worth - fixed_mul(unearned, standing_worth(concerns)), 0), chance) +
            fixed_mul(diet->defeated, standing_worth(concerns)));
}

static void offer_motions(Gatherer *gatherer)
{
    const Concerns *concerns = &gatherer->concerns;
    const State *state = gatherer->state;
    HouseId house = concerns->house;
    if (!is_time_to_move(concerns) || mover_check(state, house).kind)
        return;
    Idea laws[MOTIONS_COUNTED] = {0}, others[MOTIONS_COUNTED] = {0};
    draft_laws(concerns, laws);
    draft(concerns, others, ORDER(house, nominate, .other = house_sovereign(state, house)));
    EACH(claim, house_claims(state, house))
        if (claim->right == RIGHT_WORLD)
            draft(concerns, others, ORDER(house, confirm, .planet = claim->planet));
    EACH(peer, house_peers(state, house))
        if (house_offence(state, *peer) &&
            house_regard(state, house, *peer, NULL) < policy_of(concerns)->accuse_below)
            draft_against(concerns, others, *peer);
    for (int i = 0; i < MOTIONS_COUNTED; i++) {
        if (laws[i].worth)
            offer_idea(gatherer, &laws[i]);
        if (others[i].worth)
            offer_idea(gatherer, &others[i]);
    }
}

/* What it gives up, beside its points, by using those means. */
static Fixed urging_cost(const Concerns *concerns, const Order *order)
{
    const State *state = concerns->state;
    HouseId other = order->urge.other;
    Fixed regard = SAME(house_get(state, other)->liege, concerns->house)
                       ? loyalty_worth(concerns, other)
                       : fixed_mul(house_get(state, other)->power, policy_of(concerns)->regard);
    if (order->urge.means == MEANS_ARGUMENT)
        return 0;
    if (order->urge.means == MEANS_FAVOUR)
        return fixed_mul(regard, favour_owed(state, other, concerns->house)->weight);
    return fixed_mul(fixed_mul(regard, -concerns->content->diet.coerced),
                     FIXED_ONE + concerns->temper.favour);
}

/* `stake` is what hangs on the voter's seats. */
static void offer_sways(Gatherer *gatherer, MotionId id, Vote vote, const Voter *voter, Fixed stake)
{
    const State *state = gatherer->state;
    Fixed before = voter_chance(state, voter, vote);
    EACH_CHOICE(Means, means) {
        Order order = ORDER(gatherer->concerns.house, urge, .other = voter->house, .vote = vote,
                            .motion = id, .means = means);
        if (order_check_unpriced(state, &order).kind)
            continue;
        Voter swayed = voter_swayed(state, *voter, urging_force(state, &order) * vote_sign(vote));
        gatherer_offer_for(gatherer, order, MOTIVE_DIET,
                           fixed_mul(stake, voter_chance(state, &swayed, vote) - before) -
                               urging_cost(&gatherer->concerns, &order));
    }
    propose_one(gatherer, voter->house, ballot_clause(id, vote, true), MOTIVE_DIET,
                fixed_mul(stake, FIXED_ONE - before));
}

static void lobby(Gatherer *gatherer, MotionId id)
{
    const Concerns *concerns = &gatherer->concerns;
    const AiDiet *policy = policy_of(concerns);
    const State *state = gatherer->state;
    const Motion *motion = motion_get(state, id);
    Fixed worth = passing_worth(concerns, motion);
    Vote vote = worth > 0 ? VOTE_AYE : VOTE_NAY;
    int lead = (motion->ayes - motion->noes) * vote_sign(vote);
    if (llabs(worth) < fixed_mul(house_get(state, concerns->house)->power, policy->least_stake) ||
        lead > fixed_mul(motion->seats, policy->close) ||
        -lead > 2 * fixed_mul(motion->seats, policy->close))
        return;
    HouseIds houses = state_houses(state);
    int weighed = concerns_sample(concerns, houses.count, policy->voters_weighed);
    for (int i = 0; i < weighed; i++) {
        HouseId other =
            houses
                .items[(concerns_pick(concerns, houses.count) + id.n + i * houses.count / weighed) %
                       houses.count];
        Voter voter = motion_voter(state, motion, id, other);
        if (voter.vote != vote && voter.seats && !SAME(other, concerns->house) &&
            !SAME(other, motion->mover))
            offer_sways(gatherer, id, vote, &voter,
                        fixed_mul(llabs(worth), motion_leverage(motion, voter.seats)));
    }
}

static Fixed defiance_cost(const Concerns *concerns, bool begun)
{
    const Diet *diet = &concerns->content->diet;
    return fixed_mul(-diet->defying * policy_of(concerns)->defiance_months -
                         (begun ? 0 : diet->defied),
                     standing_worth(concerns));
}

/* It keeps a world that it could defend, and breaks a law that costs it more than its good name. */
static void offer_defiance(Gatherer *gatherer)
{
    const Concerns *concerns = &gatherer->concerns;
    const State *state = gatherer->state;
    HouseId house = concerns->house;
    MotionId award = house_award_against(state, house);
    if (award.n) {
        const Motion *motion = motion_get(state, award);
        Strife war = {motion->mover, house, AIM_CONQUEST, motion->planet, .just = FLAG_YES};
        gatherer_offer_for(gatherer, ORDER(house, flout, .motion = award), MOTIVE_SAFETY,
                           fixed_mul(world_worth(state, motion->planet),
                                     FIXED_ONE - 2 * strife_odds(state, &war)) -
                               defiance_cost(concerns, false));
    }
    StatuteSpan laws = statute_all(state);
    if (!laws.count || !concerns_turn_to(concerns, house.n))
        return;
    MotionId id = laws.items[concerns_pick(concerns, laws.count)].motion;
    Fixed harm = -motion_worth(state, motion_get(state, id), house);
    if (house_defiance(state, house, id))
        gatherer_offer_for(gatherer, ORDER(house, obey, .motion = id), MOTIVE_DIET,
                           defiance_cost(concerns, true) - harm);
    else
        gatherer_offer_for(gatherer, ORDER(house, flout, .motion = id), MOTIVE_DIET,
                           harm - defiance_cost(concerns, false));
}

/* It pleases the foreign Houses whose votes would follow, as far as its way of ruling is to please.
 */
static void court_electors(Gatherer *gatherer)
{
    const Concerns *concerns = &gatherer->concerns;
    const State *state = gatherer->state;
    Fixed worth = fixed_mul(concerns->vote_worth, MAX(FIXED_ONE + concerns->temper.favour, 0));
    EACH_COURTED(other, concerns, state_houses(state)) {
        Order gift;
        if (worth && !house_commands(state, concerns->house, *other) &&
            act_with(state, concerns->house, house_get(state, *other)->head, CHANGE_WEALTH, &gift))
            gatherer_offer_for(gatherer, gift, MOTIVE_DIET,
                               fixed_mul(order_votes(&concerns->poll, &gift), worth));
    }
}

void gather_at_diet(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    offer_defiance(gatherer);
    court_electors(gatherer);
    if (diet_takes_motions(state)) {
        offer_motions(gatherer);
        return;
    }
    Motions business = diet_business(state);
    EACH(id, business) {
        const Motion *motion = motion_get(state, *id);
        HouseId house = gatherer->concerns.house;
        if (SAME(motion->mover, house) || SAME(motion->subject, house) ||
            house_get(state, house)->seat || house_is_candidate(state, house))
            lobby(gatherer, *id);
    }
}
