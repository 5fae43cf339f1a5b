#include "sim/realm/house.h"

#include "rules/realm/diet.h"
#include "rules/realm/house.h"
#include "sim/event.h"

void house_remember(World *world, Deed deed)
{
    if (!house_get(&world->state, deed.house)->liege.n)
        return;
    EACH(known, house_deeds(&world->state, deed.house))
        if (known->kind == deed.kind && SAME(known->action, deed.action)) {
            deed.weight = deed_repeated(known->weight, deed.weight);
            *deed_edit(world, known) = deed;
            return;
        }
    deed_add(world, deed);
}

void house_swear(World *world, HouseId id, HouseId liege)
{
    House *house = house_edit(world, id);
    house->liege = liege;
    house->stance = STANCE_CONTENT;
    house->loyalty = house->loyalty_mean = content_for(&world->state, id)->court.base_loyalty;
    house->grievance = (EventId){0};
    Table *deeds = &world->state.tables[TABLE_DEED];
    table_remove(deeds, sizeof(Deed), table_between(deeds, sizeof(Deed), id.n, id.n));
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
    const Deed *worst = NULL;
    EACH(deed, house_deeds(state, house))
        if (deed->weight < (worst ? worst->weight : -PERCENT(2)))
            worst = deed;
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
    house->loyalty = fixed_toward(house->loyalty, house_loyalty_target(state, id, NULL),
                                  content_for(state, id)->court.loyalty_pace);
    house->loyalty_mean = diet_mean(house->loyalty_mean, house->loyalty);

    Stance stance = house_next_stance(state, id);
    if (stance == house->stance)
        return;
    bool worse = stance > house->stance;
    house->stance = stance;
    EventId news =
        event_tell(world, (Event){.kind = worse ? EVENT_STANCE_WORSE : EVENT_STANCE_BETTER,
                                  .audience = AUDIENCE_LIEGES,
                                  .cause = worse ? find_grievance(state, id) : (EventId){0},
                                  .house = id,
                                  .other = house->liege,
                                  .grade = (int32_t)stance,
                                  .amount = house->loyalty});
    if (stance <= STANCE_CONTENT)
        house->grievance = (EventId){0};
    else if (worse)
        house->grievance = news;
}

static bool is_still_felt(const void *deed, const void *context)
{
    (void)context;
    return llabs(((const Deed *)deed)->weight) >= PERCENT(1) / 2;
}

void vassals_judge(World *world)
{
    const State *state = &world->state;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        if (house_get(state, id)->liege.n)
            judge_liege(world, id);
    EACH(deed, deed_all(state))
        deed_edit(world, deed)->weight =
            fixed_toward(deed->weight, 0, content_for(state, deed->house)->court.deed_fading);
    world_filter(world, TABLE_DEED, is_still_felt, NULL);
}

void houses_gain_points(World *world)
{
    const State *state = &world->state;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        House *house = house_edit(world, id);
        house->points = MIN(house->points, content_for(state, id)->court.carried_points) +
                        (int32_t)fixed_round(house_action_points(state, id, NULL));
    }
}
