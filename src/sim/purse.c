#include "sim/purse.h"

#include <string.h>

Purse house_purse(World *world, HouseId house)
{
    House *row = house_edit(world, house);
    return (Purse){&row->treasury, row->ledger};
}

Purse planet_purse(World *world, PlanetId planet)
{
    Colony *row = world_colony(world, planet);
    return (Purse){&row->treasury, row->ledger};
}

Purse province_purse(World *world, const Province *province)
{
    Province *row = province_edit(world, province);
    return (Purse){&row->treasury, row->ledger};
}

Fixed purse_book(Purse purse, Entry entry, Fixed amount)
{
    amount = CLAMP(amount, -*purse.treasury, TREASURY_LIMIT - *purse.treasury);
    *purse.treasury += amount;
    purse.ledger[entry] += amount;
    return amount;
}

Fixed purse_transfer(Purse from, Purse to, Entry entry, Fixed amount)
{
    assert(entry_is_transfer(entry));
    amount = -purse_book(from, entry, -CLAMP(amount, 0, TREASURY_LIMIT - *to.treasury));
    return purse_book(to, entry == ENTRY_IMPORTS ? ENTRY_EXPORTS : entry, amount);
}

void house_refund(World *world, HouseId house, Fixed crowns)
{
    purse_book(house_purse(world, house), ENTRY_ORDERS, crowns);
}

#define CLEAR(array) memset((array), 0, sizeof(array))

/* What was made is kept until production replaces it, since viceroys staff by it. */
static void open_colony(Colony *colony, bool settled)
{
    CLEAR(colony->ledger);
    CLEAR(colony->shipped_in);
    CLEAR(colony->shipped_out);
    CLEAR(colony->used);
    CLEAR(colony->drawn);
    CLEAR(colony->spoiled);
    CLEAR(colony->windfall);
    colony->born = colony->died = colony->arrived = colony->departed = 0;
    if (!settled)
        CLEAR(colony->made);
}

void books_open(World *world)
{
    const State *state = &world->state;
    EACH_ID(ColonyId, id, state_ids(state, TABLE_COLONY)) {
        Colony *colony = colony_edit(world, id);
        open_colony(colony, planet_get(state, colony->planet)->holder.n);
    }
    EACH(province, province_all(state))
        CLEAR(province_edit(world, province)->ledger);
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        CLEAR(house_edit(world, id)->ledger);
}
