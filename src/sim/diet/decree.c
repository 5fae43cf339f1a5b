#include "sim/diet/decree.h"

#include "rules/diet/ballot.h"
#include "rules/diet/motion.h"
#include "rules/realm/credit.h"
#include "sim/diet/standing.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/purse.h"
#include "sim/realm/claim.h"
#include "sim/realm/pact.h"
#include "sim/realm/research.h"

static void name_warden(World *world, HouseId warden)
{
    const State *state = &world->state;
    world_game(world)->warden = warden;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        if (!SAME(id, warden))
            purse_transfer(house_purse(world, id), house_purse(world, warden), ENTRY_HANDOVER,
                           warden_due_from(state, id));
}

/* An offence is punished once. */
static void punish(World *world, const Motion *motion)
{
    const Diet *diet = &content_for(&world->state, motion->subject)->diet;
    House *house = house_edit(world, motion->subject);
    int month = state_game(&world->state)->month;
    house->blamed_until = month;
    house->censured_until = month + diet->offence_months;
    if (motion->kind == MOTION_OUTLAWRY)
        house->outlawed_until = month + diet->outlaw_months;
    house_gain_standing(world, motion->subject, MERIT_CENSURE, diet->censured);
}

void motion_carry(World *world, MotionId id)
{
    const State *state = &world->state;
    Motion *motion = motion_edit(world, id);
    motion->status = MOTION_PASSED;
    /* A mover who does not vote for it has only swelled the opposition. */
    const Ballot *own = ballot_find(state, motion->mover, id);
    if (!own || own->vote == VOTE_AYE)
        house_gain_standing(world, motion->mover, MERIT_MOTIONS,
                            motion_honour(state, motion, fixed_div(motion->noes, motion->seats)));
    switch (motion->kind) {
    case MOTION_ENACTMENT:
        statute_add(world, (Statute){id, motion->law});
        break;
    case MOTION_REPEAL:
        statute_remove(world, statute_find(state, motion->law));
        break;
    case MOTION_CENSURE:
    case MOTION_OUTLAWRY:
        punish(world, motion);
        break;
    case MOTION_WARDENSHIP:
        name_warden(world, motion->subject);
        break;
    case MOTION_CONFIRMATION: /* its holder has some months of grace */
        break;
    }
}

static bool is_still_defied(const void *row, const void *state)
{
    const Defiance *defiance = row;
    const Motion *motion = motion_get(state, defiance->motion);
    return motion->planet.n ? SAME(planet_get(state, motion->planet)->holder, defiance->house)
                            : statute_between(state, defiance->motion.n, defiance->motion.n).count;
}

static void hand_over(World *world, const Motion *motion)
{
    if (!SAME(house_get(&world->state, motion->subject)->capital, motion->planet))
        ruling_enforce(world, motion->subject, motion->planet, motion->mover, motion->cause);
}

void motion_suppose(World *world, MotionId id)
{
    motion_carry(world, id);
    if (motion_get(&world->state, id)->planet.n)
        hand_over(world, motion_get(&world->state, id));
    rules_renew(world);
}

void decrees_enforce(World *world)
{
    const State *state = &world->state;
    Motions decided = diet_decisions(state);
    EACH(id, decided)
        if (award_due(state, *id) == state_game(state)->month)
            hand_over(world, motion_get(state, *id));
    world_filter(world, TABLE_DEFIANCE, is_still_defied, state);
    EACH(defiance, defiance_all(state))
        house_gain_standing(world, defiance->house, MERIT_DEFIANCE,
                            content_for(state, defiance->house)->diet.defying);
}

void warden_judge(World *world, HouseId sovereign, bool overrun)
{
    const State *state = &world->state;
    HouseId warden = state_game(state)->warden;
    if (house_commands(state, sovereign, warden))
        house_gain_standing(world, warden, MERIT_WARDENSHIP,
                            content_for(state, warden)->diet.warded * (overrun ? -1 : 1));
}

static EventId tell(World *world, Event event, HouseId house, const Motion *motion)
{
    event.audience = AUDIENCE_EVERYONE;
    event.cause = motion->cause;
    event.house = house;
    event.other = motion->planet.n ? motion->mover : (HouseId){0};
    event.planet = motion->planet;
    return event_tell(world, event);
}

static void flout_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    const Motion *motion = motion_get(state, order->flout.motion);
    EventId news =
        tell(world, EVENT(diet_defied, .motion = order->flout.motion), order->house, motion);
    defiance_add(world, (Defiance){order->house, order->flout.motion});
    house_gain_standing(world, order->house, MERIT_DEFIANCE,
                        content_for(state, order->house)->diet.defied);
    house_offend(world, order->house, OFFENCE_DEFIANCE, news);
    if (motion->planet.n) {
        pact_end(world, motion->mover, order->house, PACT_TRUCE);
        pact_make(world, motion->mover, order->house, PACT_AFFRONT, news);
    }
}

static void obey_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    const Motion *motion = motion_get(state, order->obey.motion);
    defiance_remove(world, house_defiance(state, order->house, order->obey.motion));
    tell(world, EVENT(diet_obeyed, .motion = order->obey.motion), order->house, motion);
    if (motion->planet.n)
        hand_over(world, motion);
}

const OrderResolver flout_resolver = {.round = ROUND_COURT, .resolve = flout_resolve};
const OrderResolver obey_resolver = {.round = ROUND_COURT, .resolve = obey_resolve};
