#include "rules/diet/sway.h"

#include "rules/diet/ballot.h"
#include "rules/diet/standing.h"
#include "rules/realm/credit.h"
#include "rules/realm/worth.h"

/* Not what it was only promised, nor what it feels for having knelt or been bought off. */
static bool is_favour(DeedKind kind)
{
    return kind != DEED_PROMISED && kind != DEED_COWED && kind != DEED_FRESH_OATH &&
           kind != DEED_BARGAIN;
}

const Deed *favour_owed(const State *state, HouseId house, HouseId to)
{
    const Deed *best = NULL;
    EACH(deed, house_deeds(state, house))
        if (SAME(deed->toward, to) && is_favour(deed->kind) &&
            deed->weight >= (best ? best->weight : content_for(state, to)->diet.least_favour))
            best = deed;
    return best;
}

const Evidence *evidence_against(const State *state, HouseId house, HouseId other)
{
    EACH(evidence, evidence_between(state, house.n, house.n))
        if (SAME(character_get(state, evidence->character)->house, other))
            return evidence;
    return NULL;
}

static Fixed argument_force(const State *state, const Order *order)
{
    const Diet *diet = &content_for(state, order->house)->diet;
    const Character *head = character_get(state, house_get(state, order->house)->head);
    Fixed force = fixed_mul(
        MAX(diet->argument + diet->eloquence * (head->skill[SKILL_CHARM] - ORDINARY_SKILL), 0),
        house_good_name(state, order->house));
    Fixed interest =
        motion_interest(state, motion_get(state, order->urge.motion), order->urge.other, NULL);
    return interest * vote_sign(order->urge.vote) > 0 ? fixed_mul(force, diet->home_truth) : force;
}

Fixed urging_force(const State *state, const Order *order)
{
    const Diet *diet = &content_for(state, order->house)->diet;
    HouseId other = order->urge.other;
    const Deed *favour = favour_owed(state, other, order->house);
    switch (order->urge.means) {
    case MEANS_ARGUMENT:
        return argument_force(state, order);
    case MEANS_FAVOUR:
        return favour ? fixed_mul(favour->weight, diet->favour) : 0;
    case MEANS_SECRET:
        return diet->secret;
    case MEANS_THREAT:
        break;
    }
    HouseId shield =
        house_commands(state, order->house, other) ? other : house_sovereign(state, other);
    return fixed_mul(fixed_mul(house_get(state, order->house)->fear, diet->threat),
                     MIN(strength_ratio(state, order->house, shield), FIXED_ONE));
}

const Order *vote_ordered(const State *state, HouseId house, MotionId id)
{
    EACH(intent, house_intents(state, house))
        if (intent->kind == ORDER_VOTE && SAME(intent->vote.motion, id))
            return intent;
    return NULL;
}

static Refusal vote_check(const State *state, const Order *order)
{
    const Ballot *ballot = ballot_find(state, order->house, order->vote.motion);
    if (motion_get(state, order->vote.motion)->status != MOTION_TABLED)
        return (Refusal){REFUSAL_NOT_TABLED};
    if (house_is_outlaw(state, order->house))
        return (Refusal){REFUSAL_OUTLAW};
    if (vote_ordered(state, order->house, order->vote.motion))
        return (Refusal){REFUSAL_ALREADY_ORDERED};
    return (Refusal){unless(!ballot || ballot->vote != order->vote.vote, REFUSAL_ALREADY_SO)};
}

static Price urge_price(const State *state, const Order *order)
{
    return (Price){content_for(state, order->house)->diet.urge_points};
}

/* Each means works once on a House for each motion. A favour or a secret is spent by its use. */
static bool has_urged(const State *state, const Order *order)
{
    Means means = order->urge.means;
    EACH(sway, sway_between(state, order->urge.other.n, order->urge.other.n))
        if (SAME(sway->by, order->house) && SAME(sway->motion, order->urge.motion) &&
            sway->means == means)
            return true;
    EACH(intent, house_intents(state, order->house))
        if (intent->kind == ORDER_URGE && SAME(intent->urge.other, order->urge.other) &&
            intent->urge.means == means &&
            (SAME(intent->urge.motion, order->urge.motion) || means == MEANS_FAVOUR ||
             means == MEANS_SECRET))
            return true;
    return false;
}

static Refusal means_check(const State *state, const Order *order)
{
    HouseId other = order->urge.other;
    Fixed least = content_for(state, order->house)->diet.least_threat;
    if (order->urge.means == MEANS_SECRET)
        return (Refusal){unless(evidence_against(state, order->house, other), REFUSAL_NO_HOLD)};
    if (house_is_played(house_get(state, other)))
        return (Refusal){REFUSAL_OWN_MIND};
    if (order->urge.means == MEANS_FAVOUR && !favour_owed(state, other, order->house))
        return (Refusal){REFUSAL_NO_FAVOUR};
    if (order->urge.means == MEANS_THREAT && house_get(state, order->house)->fear < least)
        return (Refusal){REFUSAL_NOT_FEARED, least * 100};
    return ALLOWED;
}

static Refusal urge_check(const State *state, const Order *order)
{
    HouseId other = order->urge.other;
    if (motion_get(state, order->urge.motion)->status != MOTION_TABLED)
        return (Refusal){REFUSAL_NOT_TABLED};
    if (SAME(other, order->house))
        return (Refusal){REFUSAL_OWN_HOUSE};
    if (!order->urge.vote)
        return (Refusal){REFUSAL_NO_SIDE};
    if (!house_get(state, other)->diet_seats)
        return (Refusal){REFUSAL_NO_SEATS};
    const Ballot *ballot = ballot_find(state, other, order->urge.motion);
    if (ballot && ballot->buyer.n)
        return (Refusal){REFUSAL_VOTE_PROMISED};
    return has_urged(state, order) ? (Refusal){REFUSAL_URGED} : means_check(state, order);
}

const OrderRule vote_rule = {.check = vote_check};
const OrderRule urge_rule = {.price = urge_price, .check = urge_check};
