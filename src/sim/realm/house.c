#include "sim/realm/house.h"

#include "rules/court/character.h"
#include "rules/court/opinion.h"
#include "rules/diet/crown.h"
#include "rules/realm/credit.h"
#include "rules/realm/house.h"
#include "sim/event.h"
#include "sim/realm/promise.h"
#include "sim/worlds/support.h"

void house_remember(World *world, Deed deed)
{
    const State *state = &world->state;
    bool to_itself = SAME(deed.house, deed.toward) &&
                     (!deed.character.n || character_is_head(state, deed.character));
    deed.weight = CLAMP(deed.weight, -FIXED_ONE, FIXED_ONE);
    if (!deed.weight || to_itself)
        return;
    deed.weight = deed_gain(state, &deed);
    EACH(known, house_deeds(state, deed.house))
        if (deed_repeats(&deed, known)) {
            deed.weight = CLAMP(known->weight + deed.weight, -FIXED_ONE, FIXED_ONE);
            *deed_edit(world, known) = deed;
            return;
        }
    deed_add(world, deed);
}

void vassals_remember(World *world, Deed deed)
{
    HouseId except = deed.house;
    EACH(vassal, house_vassals(&world->state, deed.toward)) {
        deed.house = *vassal;
        if (!SAME(*vassal, except))
            house_remember(world, deed);
    }
}

/* A deed of no weight is dropped as memories next fade. */
void house_forget(World *world, HouseId id, HouseId toward, DeedKind kind)
{
    EACH(deed, house_deeds(&world->state, id))
        if (SAME(deed->toward, toward) && deed->kind == kind)
            deed_edit(world, deed)->weight = 0;
}

void house_gain_fear(World *world, HouseId id, Fixed amount)
{
    House *house = house_edit(world, id);
    house->fear = CLAMP(house->fear + amount, 0, FIXED_ONE);
}

void house_vent_hatred(World *world, HouseId id, EventId cause)
{
    const State *state = &world->state;
    const Court *court = &content_for(state, id)->court;
    Fixed hatred = house_get(state, id)->hatred;
    if (-fixed_mul(hatred, court->hatred_vented) < 2 * court->least_grudge)
        return;
    house_edit(world, id)->hatred = 0;
    EventId news = event_tell(
        world,
        (Event){.kind = EVENT_HATRED, .audience = AUDIENCE_EVERYONE, .cause = cause, .house = id});
    vassals_remember(world, (Deed){.toward = id,
                                   DEED_HATRED,
                                   .cause = news,
                                   .weight = fixed_mul(hatred, court->hatred_vented)});
    if (!house_get(state, id)->liege.n)
        EACH(planet, house_domain(state, id))
            planet_gain_goodwill(world, *planet, fixed_mul(hatred, court->hatred_goodwill), news);
}

void house_falter(World *world, HouseId id, EventId cause)
{
    house_edit(world, id)->fear = 0;
    house_vent_hatred(world, id, cause);
}

void house_gain_reputation(World *world, HouseId id, Fixed amount)
{
    House *house = house_edit(world, id);
    house->reputation = CLAMP(house->reputation + amount, 0, FIXED_ONE);
}

void house_swear(World *world, HouseId id, HouseId liege)
{
    const Court *court = &content_for(&world->state, id)->court;
    House *house = house_edit(world, id);
    house->liege = liege;
    house->stance = STANCE_CONTENT;
    house->sworn = house->served_since = house->stance_since = state_game(&world->state)->month;
    house->bound_until = house->paid_until = 0;
    house->oath_price = 0;
    house->loyalty = house->loyalty_mean = court->base_loyalty;
    house->grievance = (EventId){0};
    house->tribute = court->tribute;
    house->levy = court->levy;
    house->protection = FLAG_NO;
    EACH_CHOICE(DeedKind, kind)
        house_forget(world, id, liege, kind);
}

EventId house_take_oath(World *world, HouseId id, HouseId liege, EventId cause)
{
    const State *state = &world->state;
    house_swear(world, id, liege);
    house_edit(world, id)->bound_until =
        state_game(state)->month + content_for(state, id)->diplomacy.oath_months;
    world_reindex(world);
    return event_tell(world, (Event){.kind = EVENT_FEALTY_SWORN,
                                     .audience = AUDIENCE_EVERYONE,
                                     .cause = cause,
                                     .house = id,
                                     .other = liege});
}

EventId house_set_free(World *world, HouseId id, EventId cause)
{
    HouseId liege = house_get(&world->state, id)->liege,
            above = house_get(&world->state, liege)->liege;
    EventId news = event_tell(world, (Event){.kind = EVENT_INDEPENDENCE,
                                             .audience = AUDIENCE_EVERYONE,
                                             .cause = cause,
                                             .house = id,
                                             .other = liege});
    if (above.n)
        return house_take_oath(world, id, above, news);
    house_swear(world, id, above);
    world_reindex(world);
    return news;
}

void house_take_stance(World *world, HouseId id, Stance stance, EventId cause)
{
    House *house = house_edit(world, id);
    if (stance == house->stance)
        return;
    bool worse = stance > house->stance;
    house->stance = stance;
    house->stance_since = state_game(&world->state)->month;
    Event event = worse ? EVENT(stance_worse, .stance = stance, .loyalty = house->loyalty)
                        : EVENT(stance_better, .stance = stance, .loyalty = house->loyalty);
    event.audience = AUDIENCE_LIEGES;
    event.cause = cause;
    event.house = id;
    event.other = house->liege;
    EventId news = event_tell(world, event);
    if (stance <= STANCE_CONTENT)
        house->grievance = (EventId){0};
    else if (worse)
        house->grievance = news;
    if (stance >= STANCE_OBSTRUCTING && house->oath_price)
        house_break_oath(world, id, news);
}

void houses_take_stock(World *world)
{
    const State *state = &world->state;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        House *house = house_edit(world, id);
        Fixed support = house_popular_support(state, id, NULL);
        house->support_change = support - house->popular_support;
        house->popular_support = support;
        house->power = house_power(state, id, NULL);
    }
}

/* The worst thing that it remembers, or else trouble at home, or else its last complaint. */
static EventId find_grievance(const State *state, HouseId house)
{
    const Deed *worst =
        character_grudge(state, house_get(state, house)->head, house_get(state, house)->liege);
    if (worst)
        return worst->cause;
    EACH(planet, house_holdings(state, house))
        if (colony_at(state, *planet)->riots.n)
            return colony_at(state, *planet)->riots;
    return house_get(state, house)->grievance;
}

static void judge_liege(World *world, HouseId id)
{
    const State *state = &world->state;
    House *house = house_edit(world, id);
    const Court *court = &content_for(state, id)->court;
    house->loyalty =
        fixed_toward(house->loyalty, house_loyalty_target(state, id, NULL), court->loyalty_pace);
    /* The Diet discounts a promise until it is kept, and the more as its maker's credit is poor. */
    Fixed unearned = house_promised_loyalty(state, id);
    if (unearned)
        unearned -= fixed_mul(fixed_mul(unearned, FIXED_ONE - court->promise_discount),
                              house_credit(state, house->liege));
    house->loyalty_mean =
        diet_mean(state, house->loyalty_mean, CLAMP(house->loyalty - unearned, 0, FIXED_ONE));
    Stance stance = house_next_stance(state, id);
    house_take_stance(world, id, stance,
                      stance > house->stance ? find_grievance(state, id) : (EventId){0});
}

static bool is_still_felt(const void *deed, const void *context)
{
    (void)context;
    return llabs(((const Deed *)deed)->weight) >= PERCENT(1) / 2;
}

/* Hatred follows fear upward quickly, and downward slowly. */
static void let_time_pass(House *house, const Content *content)
{
    const Court *court = &content->court;
    house->fear = house->fear < PERCENT(1) ? 0 : fixed_toward(house->fear, 0, court->fear_fading);
    house->hatred = MAX(house->fear, house->hatred) < PERCENT(1)
                        ? 0
                        : fixed_toward(house->hatred, house->fear,
                                       house->fear > house->hatred ? court->hatred_growth
                                                                   : court->hatred_fading);
    house->reputation = fixed_toward(house->reputation, content->diplomacy.reputation,
                                     content->diplomacy.reputation_pace);
    EACH_CHOICE(Merit, merit)
        house->merit[merit] -= fixed_mul(house->merit[merit], content->diet.standing_fading);
}

void vassals_judge(World *world)
{
    const State *state = &world->state;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        House *house = house_edit(world, id);
        let_time_pass(house, content_for(state, id));
        if (house->liege.n)
            judge_liege(world, id);
    }
    EACH(deed, deed_all(state))
        if (deed->kind != DEED_PROMISED)
            deed_edit(world, deed)->weight =
                fixed_toward(deed->weight, 0, content_for(state, deed->house)->court.deed_fading);
    world_filter(world, TABLE_DEED, is_still_felt, NULL);
}

void houses_begin_month(World *world)
{
    const State *state = &world->state;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        House *house = house_edit(world, id);
        house->points = MIN(house->points, content_for(state, id)->court.carried_points) +
                        (int32_t)fixed_round(house_action_points(state, id, NULL));
        house->coffers = coffers_of(state, house->treasury);
    }
}
