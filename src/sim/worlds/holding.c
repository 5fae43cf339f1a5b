#include "sim/worlds/holding.h"

#include "rules/realm/house.h"
#include "rules/worlds/industry.h"
#include "sim/event.h"
#include "sim/purse.h"
#include "sim/realm/claim.h"
#include "sim/realm/house.h"
#include "sim/war/force.h"
#include "sim/worlds/building.h"
#include "sim/worlds/convoy.h"
#include "sim/worlds/goods.h"
#include "sim/worlds/industry.h"
#include "sim/worlds/people.h"
#include "sim/worlds/survey.h"

#include <string.h>

static void take_hold(World *world, PlanetId id, HouseId holder)
{
    Colony *colony = world_colony(world, id);
    planet_edit(world, id)->holder = holder;
    colony->tended = state_game(&world->state)->month;
    colony->rising_months = 0;
    if (!house_get(&world->state, holder)->capital.n)
        house_edit(world, holder)->capital = id;
}

void planet_settle(World *world, PlanetId id, HouseId holder, int64_t people)
{
    const State *state = &world->state;
    const Content *content = content_for(state, holder);
    Planet *planet = planet_edit(world, id);
    if (!planet->colony.n)
        planet->colony = colony_add(world, (Colony){id});
    take_hold(world, id, holder);

    /* It stands alone until provinces are next drawn. */
    Colony *colony = world_colony(world, id);
    colony->province = colony->hub = id;
    colony->hub_access = colony->passage = FIXED_ONE;
    colony->income_tax = content->finance.income_tax;
    colony->corporate_tax = content->finance.corporate_tax;
    colony->whim_due = state_game(state)->month + content->government.whim_months;
    planet->support = planet->support_mean = colony->viceroy_support = content->people.base_support;
    planet_raise_infrastructure(world, id);
    planet_survey_ground(world, id);

    /* The plan goes by what workers make, so it takes a trial to find. */
    planet_repopulate(world, id, people, 0);
    for (int trial = 0; trial < 2; trial++) {
        planet_steady_output(state, id, colony->made);
        planet_repopulate(world, id, people, FIXED_ONE);
    }
    colony->arrived += people;
    Fixed months = fixed_mul(content->economy.reserve_months, content->economy.settlers_stores);
    EACH_CHOICE(Good, good)
        colony_windfall(colony, good, fixed_mul(planet_need(state, id, good, NULL), months));
    house_learn(world, holder, body_get(state, id)->system, SCAN_ATMOSPHERE);
}

static PlanetId largest_holding(const State *state, HouseId house)
{
    PlanetId largest = {0};
    EACH(id, house_holdings(state, house)) {
        const Planet *planet = planet_get(state, *id);
        if (SAME(planet->holder, house) &&
            (!largest.n || planet->population > planet_get(state, largest)->population))
            largest = *id;
    }
    return largest;
}

void planet_transfer(World *world, PlanetId id, HouseId to)
{
    const State *state = &world->state;
    Planet *planet = planet_edit(world, id);
    HouseId from = planet->holder;
    take_hold(world, id, to);
    if (SAME(house_get(state, from)->capital, id))
        house_edit(world, from)->capital = largest_holding(state, from);
    if (planet->viceroy.n &&
        !house_commands(state, to, character_get(state, planet->viceroy)->house))
        planet->viceroy = (CharacterId){0};
}

void planet_seize(World *world, PlanetId id, HouseId to, EventId cause)
{
    HouseId from = planet_get(&world->state, id)->holder;
    planet_transfer(world, id, to);
    world_reindex(world);
    claim_lay(world, (Claim){from, to, RIGHT_WORLD, id, .cause = cause}, true);
}

void planet_hand_over(World *world, PlanetId id, HouseId to, EventKind kind, EventId cause)
{
    event_tell(world, (Event){.kind = kind,
                              .audience = AUDIENCE_EVERYONE,
                              .cause = cause,
                              .house = planet_get(&world->state, id)->holder,
                              .other = to,
                              .planet = id});
    const State *state = &world->state;
    bool enfeoffed = kind == EVENT_CEDED && !house_get(state, to)->capital.n &&
                     !house_forces(state, to).count &&
                     SAME(house_get(state, to)->liege, planet_get(state, id)->holder);
    planet_transfer(world, id, to);
    world_reindex(world);
    if (enfeoffed)
        house_gain_ships(world, to,
                         (int)fixed_round(content_for(state, to)->war.ships_per_holding));
}

void planet_note_unprotected(World *world, PlanetId id, EventId harm)
{
    HouseId holder = planet_get(&world->state, id)->holder;
    const House *house = house_get(&world->state, holder);
    if (house->protection && house->liege.n)
        house_remember(world,
                       (Deed){holder, house->liege, DEED_UNPROTECTED, .cause = harm,
                              .weight = content_for(&world->state, holder)->diplomacy.unprotected});
}

static void evacuate(World *world, PlanetId id, PlanetId refuge)
{
    const State *state = &world->state;
    int64_t people = planet_get(state, id)->population;
    world_colony(world, id)->departed += people;
    world_colony(world, refuge)->arrived += people;
    planet_repopulate(world, refuge, planet_get(state, refuge)->population + people, 0);
    EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE)) {
        Character *head = character_edit(world, house_get(state, house)->head);
        if (SAME(head->location, id))
            head->location = refuge;
    }

    IdRange regions = planet_regions(state, id);
    const TableId lists[] = {TABLE_POP, TABLE_DISTRICT};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        Table *table = &world->state.tables[lists[i]];
        size_t size = table_schema(lists[i])->row_size;
        table_remove(table, size,
                     table_between(table, size, regions.first, regions.first + regions.count - 1));
    }
}

#define KEEP(member) memcpy(&emptied.member, &colony->member, sizeof emptied.member)

/* The month's books stay, so that they still add up, and so does the ADM that it has lent. */
static void colony_empty(Colony *colony)
{
    Colony emptied = {colony->planet};
    EACH_CHOICE(Good, good)
        colony_windfall(colony, good, -colony->stock[good]);
    KEEP(adm_held);
    KEEP(treasury);
    KEEP(ledger);
    KEEP(shipped_in);
    KEEP(windfall);
    KEEP(drawn);
    KEEP(born);
    KEEP(died);
    KEEP(arrived);
    KEEP(departed);
    *colony = emptied;
}

void planet_abandon(World *world, PlanetId id, EventId cause)
{
    const State *state = &world->state;
    Planet *planet = planet_edit(world, id);
    HouseId holder = planet->holder;
    event_tell(world, (Event){OF_KIND(colony_abandoned, .people = planet->population),
                              .audience = AUDIENCE_EVERYONE, .cause = cause, .house = holder,
                              .planet = id});
    evacuate(world, id, house_get(state, holder)->capital);
    planet_land_convoys(world, id);
    purse_transfer(planet_purse(world, id), house_purse(world, holder), ENTRY_HANDOVER,
                   TREASURY_LIMIT);
    EACH(province, province_between(state, id.n, id.n))
        purse_transfer(province_purse(world, province), house_purse(world, holder), ENTRY_HANDOVER,
                       TREASURY_LIMIT);
    colony_empty(world_colony(world, id));
    *planet = (Planet){.name = planet->name,
                       .type = planet->type,
                       .bio = planet->bio,
                       .find = planet->find,
                       .explorer = planet->explorer,
                       .colony = planet->colony};
}

void planet_tend(World *world, PlanetId id, HouseId house)
{
    if (planet_get(&world->state, id)->holder.n &&
        house_commands(&world->state, house, planet_overlord(&world->state, id)))
        world_colony(world, id)->tended = state_game(&world->state)->month;
}
