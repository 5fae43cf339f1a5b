#include "rules/diet/motion.h"

#include "rules/diet/standing.h"
#include "rules/realm/claim.h"
#include "rules/realm/credit.h"
#include "rules/realm/gale.h"

int diet_next_sitting(const State *state)
{
    int month = state_game(state)->month;
    return month + 12 - month % 12;
}

bool diet_takes_motions(const State *state)
{
    return state_game(state)->month + state->content->diet.notice_months < diet_next_sitting(state);
}

/* Motions stand in the order of their sittings. */
static IdRange motions_since(const State *state, int month)
{
    int last = state_count(state, TABLE_MOTION), first = last + 1;
    while (first > 1 && motion_get(state, (MotionId){first - 1})->month >= month)
        first--;
    return (IdRange){first, last + 1 - first};
}

static Motions motions_of(const State *state, int sitting)
{
    Motions found = {0};
    EACH_ID(MotionId, id, motions_since(state, sitting)) {
        const Motion *motion = motion_get(state, id);
        if (motion->month == sitting && motion->status != MOTION_DROPPED &&
            found.count < MOTION_LIMIT)
            found.items[found.count++] = id;
    }
    return found;
}

Motions diet_business(const State *state)
{
    return motions_of(state, diet_next_sitting(state));
}

Motions diet_decisions(const State *state)
{
    return motions_of(state, diet_next_sitting(state) - 12);
}

MotionId diet_displaced(const State *state)
{
    Motions business = diet_business(state);
    MotionId last = {0};
    Fixed least = FIXED_MAX;
    for (int i = 0; business.count >= state->content->diet.motions_heard && i < business.count;
         i++) {
        Fixed precedence = house_precedence(state, motion_get(state, business.items[i])->mover);
        if (precedence <= least) {
            least = precedence;
            last = business.items[i];
        }
    }
    return last;
}

static const OrderKind order_kinds[MotionKind_COUNT] = {
    [MOTION_ENACTMENT] = ORDER_ENACT,      [MOTION_REPEAL] = ORDER_REPEAL,
    [MOTION_CENSURE] = ORDER_CENSURE,      [MOTION_OUTLAWRY] = ORDER_OUTLAW,
    [MOTION_CONFIRMATION] = ORDER_CONFIRM, [MOTION_WARDENSHIP] = ORDER_NOMINATE};

Fixed motion_honour(const State *state, const Motion *motion, Fixed opposed)
{
    const Diet *diet = &content_for(state, motion->mover)->diet;
    return fixed_mul(diet->carried, MIN(fixed_div(opposed, diet->contested), FIXED_ONE));
}

bool order_moves(const Order *order)
{
    EACH_CHOICE(MotionKind, kind)
        if (order->kind == order_kinds[kind])
            return true;
    return false;
}

Motion order_motion(const State *state, const Order *order)
{
    Motion motion = {.mover = order->house,
                     ORDER_ARGUMENT(order, LawId),
                     ORDER_ARGUMENT(order, HouseId),
                     ORDER_ARGUMENT(order, PlanetId),
                     diet_next_sitting(state)};
    EACH_CHOICE(MotionKind, kind)
        motion.kind = order->kind == order_kinds[kind] ? kind : motion.kind;
    if (motion.planet.n)
        motion.subject = planet_get(state, motion.planet)->holder;
    return motion;
}

Fixed warden_due_from(const State *state, HouseId house)
{
    return fixed_mul(house_apparent_dues(state, house),
                     content_for(state, house)->diet.warden_dues);
}

const Statute *statute_find(const State *state, LawId law)
{
    EACH(statute, statute_all(state))
        if (SAME(statute->law, law))
            return statute;
    return NULL;
}

static bool laws_conflict(const State *state, LawId a, LawId b)
{
    return a.n && b.n &&
           (SAME(law_get(state->content, a)->excludes, b) ||
            SAME(law_get(state->content, b)->excludes, a));
}

static Refusal law_check(const State *state, const Motion *motion)
{
    bool in_force = statute_find(state, motion->law);
    if (motion->kind == MOTION_REPEAL)
        return (Refusal){unless(in_force, REFUSAL_NO_SUCH_LAW)};
    EACH(statute, statute_all(state))
        if (laws_conflict(state, motion->law, statute->law))
            return (Refusal){REFUSAL_CONTRARY_LAW,
                             .reason = law_get(state->content, statute->law)->name};
    return (Refusal){unless(!in_force, REFUSAL_LAW_ALREADY)};
}

static Refusal warden_check(const State *state, const Motion *motion)
{
    const House *warden = house_get(state, motion->subject);
    GaleSeason season = gale_season(state, motion->month);
    int most = state->content->diet.warden_months;
    if (state_game(state)->warden.n)
        return (Refusal){REFUSAL_WARDEN_NAMED};
    if (!season.gale.n || season.start <= motion->month || season.start > motion->month + most)
        return (Refusal){REFUSAL_NO_GALE_TO_WARD, FIXED(most)};
    return (Refusal){
        unless(!warden->liege.n && warden->capital.n && !house_is_outlaw(state, motion->subject),
               REFUSAL_UNFIT_WARDEN)};
}

Refusal motion_check(const State *state, const Motion *motion)
{
    if (motion->law.n)
        return law_check(state, motion);
    if (motion->kind == MOTION_WARDENSHIP)
        return warden_check(state, motion);
    if (motion->kind == MOTION_CONFIRMATION) {
        const Claim *claim = claim_to(state, motion->mover, RIGHT_WORLD, motion->planet);
        if (!claim_is_ripe(state, claim) || !SAME(claim->other, motion->subject))
            return (Refusal){REFUSAL_NO_RIPE_CLAIM};
        return (Refusal){unless(!SAME(house_get(state, motion->subject)->capital, motion->planet),
                                REFUSAL_CAPITAL_KEPT),
                         .planet = motion->planet};
    }
    if (SAME(motion->subject, motion->mover))
        return (Refusal){REFUSAL_OWN_HOUSE};
    if (house_is_outlaw(state, motion->subject))
        return (Refusal){REFUSAL_ALREADY_SO};
    Offence offence = house_offence(state, motion->subject);
    bool censured = house_get(state, motion->subject)->censured_until > state_game(state)->month;
    if (motion->kind == MOTION_OUTLAWRY)
        return (Refusal){unless(offence && censured, REFUSAL_NOT_CENSURED)};
    return (Refusal){unless(offence, REFUSAL_NO_OFFENCE)};
}

static bool is_same_question(const Motion *a, const Motion *b)
{
    return a->law.n
               ? SAME(a->law, b->law)
               : a->kind == b->kind && SAME(a->subject, b->subject) && SAME(a->planet, b->planet);
}

Refusal motion_repeat_check(const State *state, const Motion *motion)
{
    int rest = state->content->diet.settled_months;
    EACH_ID(MotionId, id, motions_since(state, motion->month - rest)) {
        const Motion *other = motion_get(state, id);
        bool is_tabled = other->status == MOTION_TABLED;
        if (is_tabled &&
            (is_same_question(motion, other) || laws_conflict(state, motion->law, other->law) ||
             (motion->kind == MOTION_WARDENSHIP && other->kind == MOTION_WARDENSHIP)))
            return (Refusal){REFUSAL_MOVED_ALREADY};
        if (other->status != MOTION_DROPPED && is_same_question(motion, other))
            return (Refusal){REFUSAL_QUESTION_SETTLED, FIXED(other->month + rest - rest % 12)};
    }
    return ALLOWED;
}

Refusal mover_check(const State *state, HouseId house)
{
    const Game *game = state_game(state);
    int sitting = diet_next_sitting(state);
    if (house_is_outlaw(state, house))
        return (Refusal){REFUSAL_OUTLAW};
    EACH_ID(MotionId, id, motions_since(state, sitting - 12)) {
        const Motion *motion = motion_get(state, id);
        if (SAME(motion->mover, house) && motion->status != MOTION_DROPPED)
            return (Refusal){REFUSAL_HEARD_LATELY, FIXED(motion->month + 12)};
    }
    if (game->length && game->month < game->length && sitting > game->length)
        return (Refusal){REFUSAL_NO_SITTING};
    if (!diet_takes_motions(state))
        return (Refusal){REFUSAL_BUSINESS_CLOSED, FIXED(sitting)};
    MotionId last = diet_displaced(state);
    Fixed own = house_precedence(state, house),
          needed = last.n ? house_precedence(state, motion_get(state, last)->mover) : -FIXED_MAX;
    return own > needed ? ALLOWED : (Refusal){REFUSAL_PRECEDENCE, needed, own};
}

int award_due(const State *state, MotionId id)
{
    const Motion *motion = motion_get(state, id);
    int due = motion->month + state->content->diet.grace_months;
    bool awaited = motion->kind == MOTION_CONFIRMATION && motion->status == MOTION_PASSED &&
                   due >= state_game(state)->month && !house_defiance(state, motion->subject, id) &&
                   SAME(planet_get(state, motion->planet)->holder, motion->subject);
    return awaited ? due : 0;
}

MotionId house_award_against(const State *state, HouseId house)
{
    Motions decided = diet_decisions(state);
    EACH(id, decided)
        if (SAME(motion_get(state, *id)->subject, house) && award_due(state, *id))
            return *id;
    return (MotionId){0};
}

bool motion_is_live(const State *state, MotionId id)
{
    const Motion *motion = motion_get(state, id);
    return motion->status == MOTION_TABLED || statute_between(state, id.n, id.n).count ||
           award_due(state, id) || house_defiance(state, motion->subject, id);
}

static Price move_price(const State *state, const Order *order)
{
    return (Price){content_for(state, order->house)->diet.move_points};
}

static Refusal move_check(const State *state, const Order *order)
{
    Motion motion = order_motion(state, order);
    EACH(intent, house_intents(state, order->house))
        if (order_moves(intent))
            return (Refusal){REFUSAL_ALREADY_ORDERED};
    Refusal refusal = motion_check(state, &motion);
    refusal = refusal.kind ? refusal : motion_repeat_check(state, &motion);
    return refusal.kind ? refusal : mover_check(state, order->house);
}

static bool is_ordered(const State *state, const Order *order)
{
    EACH(intent, house_intents(state, order->house))
        if (intent->kind == order->kind &&
            SAME(ORDER_ARGUMENT(intent, MotionId), ORDER_ARGUMENT(order, MotionId)))
            return true;
    return false;
}

static Price flout_price(const State *state, const Order *order)
{
    return (Price){content_for(state, order->house)->diet.defy_points};
}

static Refusal flout_check(const State *state, const Order *order)
{
    MotionId id = order->flout.motion;
    if (house_defiance(state, order->house, id))
        return (Refusal){REFUSAL_ALREADY_SO};
    if (!statute_between(state, id.n, id.n).count &&
        !(award_due(state, id) && SAME(motion_get(state, id)->subject, order->house)))
        return (Refusal){REFUSAL_NOTHING_TO_DEFY};
    return (Refusal){unless(!is_ordered(state, order), REFUSAL_ALREADY_ORDERED)};
}

static Refusal obey_check(const State *state, const Order *order)
{
    if (!house_defiance(state, order->house, order->obey.motion))
        return (Refusal){REFUSAL_ALREADY_SO};
    return (Refusal){unless(!is_ordered(state, order), REFUSAL_ALREADY_ORDERED)};
}

const OrderRule enact_rule = {.price = move_price, .check = move_check};
const OrderRule repeal_rule = {.price = move_price, .check = move_check};
const OrderRule censure_rule = {.price = move_price, .check = move_check};
const OrderRule outlaw_rule = {.price = move_price, .check = move_check};
const OrderRule confirm_rule = {.price = move_price, .check = move_check};
const OrderRule nominate_rule = {.price = move_price, .check = move_check};
const OrderRule flout_rule = {.price = flout_price, .check = flout_check};
const OrderRule obey_rule = {.check = obey_check};
