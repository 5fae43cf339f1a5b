#include "sim/diet/sitting.h"

#include "base/memory.h"
#include "rules/diet/ballot.h"
#include "rules/diet/motion.h"
#include "rules/diet/sway.h"
#include "sim/court/intrigue.h"
#include "sim/diet/decree.h"
#include "sim/diet/standing.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/realm/house.h"
#include "sim/realm/promise.h"

static EventId tell(World *world, Event event, MotionId id)
{
    Motion *motion = motion_edit(world, id);
    event.audience = AUDIENCE_EVERYONE;
    event.cause = motion->cause;
    event.house = motion->mover;
    event.other = SAME(motion->subject, motion->mover) ? (HouseId){0} : motion->subject;
    event.planet = motion->planet;
    return motion->cause = event_tell(world, event);
}

static void recount(World *world, MotionId id)
{
    Motion *motion = motion_edit(world, id);
    Count count = motion_count(&world->state, motion, id, NULL);
    motion->seats = count.seats;
    motion->ayes = count.ayes;
    motion->noes = count.noes;
}

static void drop(World *world, MotionId id, Flag displaced)
{
    motion_edit(world, id)->status = MOTION_DROPPED;
    tell(world, EVENT(motion_dropped, .motion = id, .displaced = displaced), id);
}

MotionId motion_put(World *world, Motion motion)
{
    const State *state = &world->state;
    MotionId last = diet_displaced(state);
    if (last.n)
        drop(world, last, FLAG_YES);
    if (motion.kind == MOTION_CENSURE || motion.kind == MOTION_OUTLAWRY)
        motion.cause = house_get(state, motion.subject)->offended;
    MotionId id = motion_add(world, motion);
    tell(world, EVENT(moved, .motion = id), id);
    recount(world, id);
    return id;
}

static void move_resolve(World *world, const Order *order)
{
    motion_put(world, order_motion(&world->state, order));
}

void ballot_declare(World *world, Ballot ballot)
{
    const Ballot *before = ballot_find(&world->state, ballot.house, ballot.motion);
    ballot.promised = ballot.buyer.n ? ballot.vote : VOTE_NONE;
    if (!before)
        ballot_add(world, ballot);
    else if (ballot.buyer.n)
        *ballot_edit(world, before) = ballot;
    else
        ballot_edit(world, before)->vote = ballot.vote;
}

static void vote_resolve(World *world, const Order *order)
{
    ballot_declare(world, (Ballot){order->house, order->vote.motion, order->vote.vote});
}

static void urge_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    HouseId other = order->urge.other;
    Means means = order->urge.means;
    sway_add(world, (Sway){other, order->urge.motion, order->house, means,
                           CLAMP(urging_force(state, order), 0, FIXED(100)) *
                               vote_sign(order->urge.vote)});
    EventId news = event_tell(world, (Event){OF_KIND(urged, .motion = order->urge.motion,
                                                     .means = means, .vote = order->urge.vote),
                                             .cause = motion_get(state, order->urge.motion)->cause,
                                             .house = order->house, .other = other});
    if (means == MEANS_FAVOUR)
        deed_remove(world, favour_owed(state, other, order->house));
    if (means == MEANS_SECRET) {
        CharacterId culprit = evidence_against(state, order->house, other)->character;
        house_drop_evidence(world, order->house, culprit);
        character_bury_secrets(world, culprit);
    }
    if (means == MEANS_SECRET || means == MEANS_THREAT)
        house_remember(world, (Deed){other, order->house, DEED_COERCED, .cause = news,
                                     .weight = content_for(state, other)->diet.coerced});
}

/* The mover and the accused take note of how rulers vote. So do those who paid for a vote, or held
 * a secret over it. */
static void take_note(World *world, const Ballot *ballot, EventId news)
{
    const State *state = &world->state;
    const Motion *motion = motion_get(state, ballot->motion);
    const House *house = house_get(state, ballot->house);
    const Diet *diet = &content_for(state, ballot->house)->diet;
    if (!house->liege.n || house->seat) {
        house_remember(world, (Deed){motion->mover, ballot->house, DEED_VOTED, .cause = news,
                                     .weight = diet->thanks * vote_sign(ballot->vote)});
        if (motion->subject.n && motion->kind != MOTION_WARDENSHIP && ballot->vote == VOTE_AYE)
            house_remember(world, (Deed){motion->subject, ballot->house, DEED_ACCUSED,
                                         .cause = news, .weight = diet->reproach});
    }
    if (ballot->buyer.n && ballot->vote != ballot->promised)
        house_break_ballot(world, ballot, news);
    EACH(sway, sway_between(state, ballot->house.n, ballot->house.n))
        if (SAME(sway->motion, ballot->motion) && sway->means == MEANS_SECRET &&
            sway->amount * vote_sign(ballot->vote) <= 0) {
            house_gain_standing(world, ballot->house, MERIT_CONDUCT, diet->shamed);
            event_tell(world, (Event){OF_KIND(shamed, .motion = ballot->motion),
                                      .audience = AUDIENCE_EVERYONE, .cause = news,
                                      .house = ballot->house, .other = sway->by});
        }
}

static void vote_on(World *world, MotionId id)
{
    const State *state = &world->state;
    int houses = state_count(state, TABLE_HOUSE);
    Voter *voters = NEW(Voter, houses);
    Motion *motion = motion_edit(world, id);
    motion->seats = motion_count(state, motion, id, voters).seats;
    motion->ayes = motion->noes = 0;
    for (Voter *voter = voters; voter < voters + houses; voter++) {
        Dice dice = world_dice(world, "ballot", (int64_t)id.n << 32 | voter->house.n);
        if (!voter->vote && !house_is_played(house_get(state, voter->house)))
            voter->vote =
                dice_chance(&dice, voter_chance(state, voter, VOTE_AYE)) ? VOTE_AYE : VOTE_NAY;
        motion->ayes += voter->vote == VOTE_AYE ? voter->seats : 0;
        motion->noes += voter->vote == VOTE_NAY ? voter->seats : 0;
        ballot_declare(world, (Ballot){voter->house, id, voter->vote});
    }
    free(voters);
    motion->status = motion->ayes >= motion_quorum(motion) ? MOTION_PASSED : MOTION_FAILED;
}

static void announce(World *world, MotionId id)
{
    const State *state = &world->state;
    const Motion *motion = motion_get(state, id);
    const Diet *diet = &content_for(state, motion->mover)->diet;
    bool passed = motion->status == MOTION_PASSED;
    EventId news = tell(
        world,
        passed ? EVENT(motion_passed, .motion = id, .ayes = motion->ayes, .noes = motion->noes)
               : EVENT(motion_failed, .motion = id, .ayes = motion->ayes, .noes = motion->noes),
        id);
    EACH(ballot, ballot_all(state))
        if (SAME(ballot->motion, id))
            take_note(world, ballot, news);
    if (passed)
        motion_carry(world, id);
    else
        house_gain_standing(world, motion->mover, MERIT_MOTIONS, diet->defeated);
}

static bool is_of_tabled_motion(const void *ballot, const void *state)
{
    return motion_get(state, ((const Ballot *)ballot)->motion)->status == MOTION_TABLED;
}

static bool sways_tabled_motion(const void *sway, const void *state)
{
    return motion_get(state, ((const Sway *)sway)->motion)->status == MOTION_TABLED;
}

/* Every vote is cast before any motion takes effect, so that the count that was shown is the one
 * that is taken. */
void diet_sit(World *world)
{
    const State *state = &world->state;
    bool sits = state_game(state)->month % 12 == 0;
    Motions business = sits ? diet_decisions(state) : diet_business(state), heard = {0};
    EACH(id, business)
        if (motion_get(state, *id)->status != MOTION_TABLED)
            continue;
        else if (motion_check(state, motion_get(state, *id)).kind)
            drop(world, *id, FLAG_NO);
        else
            heard.items[heard.count++] = *id;
    if (sits) {
        world_filter(world, TABLE_BALLOT, is_of_tabled_motion, state);
        world_filter(world, TABLE_SWAY, sways_tabled_motion, state);
    }
    /* While the sitting is far off, a count in each quarter will do. */
    bool is_counted = sits || !diet_takes_motions(state) || state_game(state)->month % 3 == 0;
    for (int i = 0; is_counted && i < heard.count; i++)
        (sits ? vote_on : recount)(world, heard.items[i]);
    for (int i = 0; sits && i < heard.count; i++)
        announce(world, heard.items[i]);
}

const OrderResolver enact_resolver = {.round = ROUND_COURT, .resolve = move_resolve};
const OrderResolver repeal_resolver = {.round = ROUND_COURT, .resolve = move_resolve};
const OrderResolver censure_resolver = {.round = ROUND_COURT, .resolve = move_resolve};
const OrderResolver outlaw_resolver = {.round = ROUND_COURT, .resolve = move_resolve};
const OrderResolver confirm_resolver = {.round = ROUND_COURT, .resolve = move_resolve};
const OrderResolver nominate_resolver = {.round = ROUND_COURT, .resolve = move_resolve};
const OrderResolver vote_resolver = {.round = ROUND_COURT, .resolve = vote_resolve};
const OrderResolver urge_resolver = {.round = ROUND_WORKS, .resolve = urge_resolve};
