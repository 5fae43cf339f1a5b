#include "sim/worlds/treasury.h"

#include "base/memory.h"
#include "rules/realm/charter.h"
#include "rules/realm/house.h"
#include "rules/worlds/finance.h"
#include "sim/court/character.h"
#include "sim/parallel.h"
#include "sim/purse.h"

void planet_beg(World *world, PlanetId id, Fixed crowns)
{
    const State *state = &world->state;
    Purse purse = planet_purse(world, id);
    if (*purse.treasury >= crowns)
        return;
    purse_transfer(province_purse(world, planet_province(state, id)), purse, ENTRY_SUBSIDY,
                   crowns - *purse.treasury);
    purse_transfer(house_purse(world, planet_get(state, id)->holder), purse, ENTRY_SUBSIDY,
                   crowns - *purse.treasury);
}

static void take_graft(World *world, PlanetId id, Fixed crowns)
{
    CharacterId viceroy = planet_get(&world->state, id)->viceroy;
    Fixed taken = -purse_book(planet_purse(world, id), ENTRY_GRAFT, -crowns);
    if (viceroy.n)
        character_gain_wealth(world, viceroy, taken);
}

static void settle_budget(World *world, PlanetId id, const Budget *budget)
{
    Purse purse = planet_purse(world, id);
    const Entry takings[] = {ENTRY_INCOME_TAX, ENTRY_CORPORATE_TAX, ENTRY_ARMS, ENTRY_LAND};
    for (int i = 0; i < COUNT_OF(takings); i++)
        purse_book(purse, takings[i], budget->entries[takings[i]]);
    take_graft(world, id, -budget->entries[ENTRY_GRAFT]);
    const Charter *charter = planet_charter(&world->state, id);
    if (charter)
        purse_transfer(purse, house_purse(world, charter->holder), ENTRY_CHARTERS,
                       fixed_mul(budget->entries[ENTRY_CORPORATE_TAX],
                                 content_at(&world->state, id)->commerce.charter_share));

    Fixed bills = -budget->entries[ENTRY_SERVICES] - budget->entries[ENTRY_UPKEEP], unpaid = bills;
    planet_beg(world, id, bills);
    unpaid += purse_book(purse, ENTRY_SERVICES, budget->entries[ENTRY_SERVICES]);
    unpaid += purse_book(purse, ENTRY_UPKEEP, budget->entries[ENTRY_UPKEEP]);
    world_colony(world, id)->arrears = fixed_div(unpaid, bills);
}

/* A treasury that is being subsidised owes nothing, or the subsidy would only go round. */
static Fixed dues_of(const Finance *finance, Purse purse, Fixed reserve)
{
    return purse.ledger[ENTRY_SUBSIDY] > 0
               ? 0
               : fixed_mul(MAX(*purse.treasury - reserve, 0), finance->dues);
}

static void pay_dues(World *world, PlanetId id)
{
    const State *state = &world->state;
    const Finance *finance = &content_at(state, id)->finance;
    Purse purse = planet_purse(world, id);
    Fixed dues = dues_of(finance, purse, colony_cash_reserve(finance, colony_at(state, id)));
    dues -= purse_transfer(purse, province_purse(world, planet_province(state, id)),
                           ENTRY_PROVINCE_DUES, fixed_mul(dues, finance->province_share));
    purse_transfer(purse, house_purse(world, planet_get(state, id)->holder), ENTRY_DUES, dues);
}

/* What a province does not keep goes to the House that holds its capital. */
static void remit(World *world, const Province *province)
{
    const State *state = &world->state;
    const Finance *finance = &content_at(state, province->capital)->finance;
    Purse purse = province_purse(world, province);
    purse_transfer(purse, house_purse(world, planet_get(state, province->capital)->holder),
                   ENTRY_REMITTANCE, dues_of(finance, purse, finance->province_reserve));
}

static void keep_court(World *world, HouseId id)
{
    const State *state = &world->state;
    HouseId liege = house_get(state, id)->liege;
    if (liege.n && !house_withholds_tribute(state, id))
        purse_transfer(house_purse(world, id), house_purse(world, liege), ENTRY_TRIBUTE,
                       house_tribute(state, id));
    purse_book(house_purse(world, id), ENTRY_COURT, -house_court_cost(state, id, NULL));
}

void treasuries_collect(World *world)
{
    const State *state = &world->state;
    PlanetIds living = world_living(world);
    Budget *budgets = NEW(Budget, living.count + 1);
    EACH_AT_ONCE(i, living.count, world)
        budgets[i] = planet_budget(state, living.items[i]);
    for (int i = 0; i < living.count; i++) {
        settle_budget(world, living.items[i], &budgets[i]);
        pay_dues(world, living.items[i]);
    }
    free(budgets);
    EACH(province, province_all(state))
        remit(world, province);
    EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE))
        keep_court(world, house);
}
