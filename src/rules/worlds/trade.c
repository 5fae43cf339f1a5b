#include "rules/worlds/trade.h"

#include "rules/realm/commerce.h"
#include "rules/realm/gale.h"
#include "rules/realm/pact.h"
#include "rules/war/drift.h"

bool planet_has_hub(const State *state, PlanetId planet)
{
    const Colony *colony = colony_at(state, planet);
    EACH_CHOICE(Plot, plot)
        if (colony->structure[plot].n &&
            structure_get(state->content, colony->structure[plot])->hub)
            return true;
    return false;
}

Fixed hub_service(const State *state, PlanetId hub, HouseId shipper)
{
    HouseId holder = planet_get(state, hub)->holder;
    if (SAME(holder, shipper))
        return FIXED_ONE;
    Fixed access = trade_barrier(state, holder, shipper).by.n ? 0
                   : pact_find(state, shipper, holder, PACT_TRADE)
                       ? FIXED_ONE
                       : colony_at(state, hub)->hub_access;
    return MAX(access, content_for(state, shipper)->economy.smuggling);
}

Fixed planet_hub_service(const State *state, PlanetId planet)
{
    return hub_service(state, colony_at(state, planet)->hub, planet_get(state, planet)->holder);
}

Fixed planet_convoys(const State *state, PlanetId planet, Breakdown *why)
{
    Tally share = tally_begin(why, TERM_BASE, content_at(state, planet)->economy.convoys);
    tally_effects(&share, state, planet, STAT_CONVOYS);
    tally_apply(&share,
                (Term){TERM_EMBARGO, planet_get(state, colony_at(state, planet)->hub)->holder.n,
                       .operation = OPERATION_SCALE, .amount = planet_hub_service(state, planet)});
    if (sea_is_stormy(state, body_get(state, planet)->system))
        tally_scale(&share, TERM_STORM, content_at(state, planet)->drift.storm_convoys);
    tally_apply(&share,
                (Term){TERM_CHOKEPOINT, colony_at(state, planet)->choke.n,
                       .operation = OPERATION_SCALE, .amount = colony_at(state, planet)->passage});
    HouseId besieger = colony_at(state, planet)->besieger;
    if (besieger.n)
        tally_apply(&share, (Term){TERM_BLOCKADE, besieger.n, .operation = OPERATION_SCALE,
                                   .amount = content_for(state, besieger)->war.blockade});
    return tally_end(&share, 0, FIXED(10));
}

bool gale_is_expected(const State *state)
{
    int month = state_game(state)->month;
    GaleSeason season = gale_season(state, month);
    return season.gale.n && season.start <= month + state->content->court.gale_warning;
}

/* The months of needs for which the warehouses have room beyond the usual reserve. */
static Fixed spare_room(const Economy *economy)
{
    return MAX(economy->store_months - economy->reserve_months, 0);
}

Fixed planet_store_months(const State *state, PlanetId planet)
{
    return colony_at(state, planet)->reserve +
           (gale_is_expected(state) ? 0 : spare_room(&content_at(state, planet)->economy));
}

/* A world that makes more than it needs has warehouses for that too. Those that are overfull empty
 * by halves. */
Fixed goods_spoiled(const Economy *economy, Fixed left, Fixed needed, Fixed made,
                    Fixed store_months)
{
    Fixed room = fixed_mul(MAX(needed, made / economy->store_divisor), store_months + FIXED_ONE);
    return MAX(left - room, 0) / 2;
}

Fixed planet_reserve(const State *state, PlanetId planet, Breakdown *why)
{
    const Economy *economy = &content_at(state, planet)->economy;
    Tally months = tally_begin(why, TERM_BASE, economy->reserve_months);
    if (gale_is_expected(state))
        tally_apply(&months, (Term){TERM_GALE, gale_season(state, state_game(state)->month).gale.n,
                                    .amount = spare_room(economy)});
    tally_effects(&months, state, planet, STAT_RESERVE);
    return tally_end(&months, 0, FIXED(60));
}

Fixed planet_toll(const State *state, PlanetId planet, Breakdown *why)
{
    return planet_share(state, planet, content_at(state, planet)->economy.toll, STAT_TOLL, why);
}

Fixed planet_hub_access(const State *state, PlanetId planet, Breakdown *why)
{
    return planet_share(state, planet, FIXED_ONE, STAT_HUB_ACCESS, why);
}

Fixed planet_theft(const State *state, PlanetId planet, Breakdown *why)
{
    return planet_share(state, planet, 0, STAT_THEFT, why);
}
