#include "sim/realm/aim.h"

#include "base/memory.h"
#include "rules/court/matter.h"
#include "rules/realm/aim.h"
#include "rules/realm/claim.h"
#include "rules/realm/gale.h"
#include "sim/court/circle.h"
#include "sim/diet/standing.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/worlds/outcome.h"

/* The most people or worlds that are looked at for one kind; and the months from one look for new
 * aims to the next. */
enum { CANDIDATES = 8, SEAT_MONTHS = 3, AI_MONTHS = 6 };

static EventId tell(World *world, Event event, const Aim *aim)
{
    event.audience = event.kind == EVENT_AIM_FULFILLED ? AUDIENCE_EVERYONE : AUDIENCE_PARTIES;
    event.cause = aim->cause;
    event.house = aim->house;
    event.planet = aim->planet;
    event.character = aim->character;
    return event_tell(world, event);
}

static void close_aim(World *world, const Aim *row, AimFate fate)
{
    const State *state = &world->state;
    const AimKind *kind = aim_kind_of(state, row);
    Aim aim = *row;
    *aim_edit(world, row) =
        (Aim){aim.house, aim.kind, AIM_RESTING,
              .due = state_game(state)->month + content_for(state, aim.house)->aims.rest_months};
    if (fate == FATE_VOID) {
        tell(world, EVENT(aim_void, .aim_kind = aim.kind), &aim);
    } else if (fate == FATE_FAILED) {
        Fixed lost = aim_forfeit(state, &aim);
        house_gain_standing(world, aim.house, MERIT_AIMS, -lost);
        tell(world, EVENT(aim_failed, .aim_kind = aim.kind, .standing = (int32_t)fixed_round(lost)),
             &aim);
    } else {
        house_gain_standing(world, aim.house, MERIT_AIMS, kind->standing);
        EventId news = tell(world,
                            EVENT(aim_fulfilled, .aim_kind = aim.kind,
                                  .standing = (int32_t)fixed_round(kind->standing)),
                            &aim);
        outcomes_apply(
            world, kind->outcomes,
            (Occasion){aim.house, aim.planet, aim.character, .strength = FIXED_ONE, .cause = news});
    }
}

static void adopt_resolve(World *world, const Order *order)
{
    Aim *aim = aim_edit(world, aim_find(&world->state, order->house, order->adopt.aim));
    *aim = aim_begun(&world->state, *aim);
    aim->status = AIM_HELD;
    aim->cause = tell(world, EVENT(aim_adopted, .aim_kind = aim->kind), aim);
}

static void forsake_resolve(World *world, const Order *order)
{
    close_aim(world, aim_find(&world->state, order->house, order->forsake.aim), FATE_FAILED);
}

static bool is_feat(const Event *event, const Aim *aim, const AimKind *kind)
{
    static const EventKind kinds[Feat_COUNT] = {
        [FEAT_COLONY] = EVENT_COLONY_FOUNDED, [FEAT_PROJECT] = EVENT_PROJECT_COMPLETED,
        [FEAT_SURVEY] = EVENT_SURVEYED,       [FEAT_MOTION] = EVENT_MOTION_PASSED,
        [FEAT_CONQUEST] = EVENT_CONQUEST,     [FEAT_DEFENCE] = EVENT_REVOLT_CRUSHED,
        [FEAT_HOST] = EVENT_HOST_REPELLED,    [FEAT_HAVEN] = EVENT_HAVEN_BURNT,
        [FEAT_RULING] = EVENT_RULING,         [FEAT_PROMISE] = EVENT_PROMISE_KEPT,
        [FEAT_OATH] = EVENT_FEALTY_SWORN,     [FEAT_SECRET] = EVENT_SECRET_EXPOSED};
    if (kind->feat == FEAT_DEFENCE && event->kind == EVENT_ATTACK_REPELLED)
        return SAME(event->other, aim->house);
    bool is_of_kind = event->kind == kinds[kind->feat] ||
                      (kind->feat == FEAT_SECRET && event->kind == EVENT_PLOT_EXPOSED);
    return is_of_kind && SAME(kind->feat == FEAT_OATH ? event->other : event->house, aim->house) &&
           (kind->feat != FEAT_PROJECT || !kind->project.n ||
            SAME(event->project_completed.project, kind->project));
}

static void judge(World *world, const Aim *row, EventSpan news)
{
    const State *state = &world->state;
    const AimKind *kind = aim_kind_of(state, row);
    Aim *aim = aim_edit(world, row);
    if (aim->character.n && aim_follows_house(kind))
        aim->character = house_get(state, character_get(state, aim->character)->house)->head;
    if (kind->through_gale)
        aim->due = MIN(aim->due, gale_season(state, state_game(state)->month - 1).end);
    aim->progress = aim_progress(state, aim);
    for (int i = 0; kind->gauge == GAUGE_FEAT && i < news.count; i++)
        aim->progress += FIXED(is_feat(&news.items[i], aim, kind));
    AimFate fate = aim_fate(state, aim);
    if (fate != FATE_OPEN)
        close_aim(world, aim, fate);
}

/* The `n`th of those whom an aim of this kind might name, counting round. */
static Aim candidate(const State *state, Aim aim, int start, int n, Dice *dice)
{
    const AimKind *kind = aim_kind_of(state, &aim);
    PlanetIds holdings = house_holdings(state, aim.house);
    ClaimSpan claims = house_claims(state, aim.house);
    if (kind->about == ABOUT_PERSON) {
        aim.character = circle_draw(state, aim.house, kind->circle, start, n, dice);
        aim.planet = aim.character.n ? matter_planet_of(state, aim.character) : (PlanetId){0};
    } else if (kind->about == ABOUT_HOLDING && n < holdings.count) {
        aim.planet = holdings.items[(start + n) % holdings.count];
    } else if (kind->about == ABOUT_CLAIM && n < claims.count) {
        aim.planet = claims.items[(start + n) % claims.count].planet;
    }
    return aim;
}

static bool try_to_offer(World *world, HouseId house, AimKindId id, Dice *dice)
{
    const State *state = &world->state;
    const Content *content = content_for(state, house);
    int start = dice_index(dice, INT16_MAX),
        tries = aim_kind_get(content, id)->about ? CANDIDATES : 1;
    for (int n = 0; n < tries; n++) {
        Aim aim = candidate(
            state, (Aim){house, id, .due = state_game(state)->month + content->aims.offer_months},
            start, n, dice);
        if (aim_arises(state, &aim)) {
            aim_add(world, aim);
            return true;
        }
    }
    return false;
}

static void make_offers(World *world, HouseId house)
{
    const State *state = &world->state;
    const Content *content = content_for(state, house);
    int room = content->aims.offered - house_aim_count(state, house, AIM_OFFERED),
        count = content_count(content, DEF_AIM_KIND);
    Dice dice = world_dice(world, "aims", house.n);
    int32_t *kinds = dice_shuffled(&dice, count);
    for (int i = 0; i < count && room > 0; i++)
        room -= !aim_find(state, house, (AimKindId){kinds[i]}) &&
                try_to_offer(world, house, (AimKindId){kinds[i]}, &dice);
    free(kinds);
}

static bool stays(const void *row, const void *context)
{
    const Aim *aim = row;
    const State *state = context;
    return aim->status == AIM_HELD || (aim->due > state_game(state)->month &&
                                       (aim->status == AIM_RESTING || aim_arises(state, aim)));
}

static bool wants_offers(const State *state, HouseId id)
{
    const House *house = house_get(state, id);
    int month = state_game(state)->month;
    if (house->seat)
        return month % SEAT_MONTHS == 0 || !house_aim_count(state, id, AIM_OFFERED);
    return !house->liege.n && (month + id.n) % AI_MONTHS == 0 &&
           house_aim_count(state, id, AIM_HELD) < content_for(state, id)->aims.most;
}

static int first_of_month(const State *state)
{
    EventSpan events = event_all(state);
    int first = events.count;
    while (first && events.items[first - 1].month == state_game(state)->month)
        first--;
    return first;
}

void aims_review(World *world)
{
    const State *state = &world->state;
    int first = first_of_month(state), count = event_all(state).count - first;
    EACH(aim, aim_all(state))
        if (aim->status == AIM_HELD)
            judge(world, aim, (EventSpan){event_all(state).items + first, count});
    world_filter(world, TABLE_AIM, stays, state);
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        if (wants_offers(state, id))
            make_offers(world, id);
}

const OrderResolver adopt_resolver = {.round = ROUND_WORKS, .resolve = adopt_resolve};
const OrderResolver forsake_resolver = {.round = ROUND_WORKS, .resolve = forsake_resolve};
