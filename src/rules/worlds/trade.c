#include "rules/worlds/trade.h"

#include "rules/realm/gale.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"
#include "rules/war/drift.h"
#include "rules/worlds/distance.h"

bool planet_has_hub(const State *state, PlanetId planet)
{
    const Colony *colony = colony_at(state, planet);
    EACH_CHOICE(Plot, plot)
        if (colony->structure[plot].n &&
            structure_get(state->content, colony->structure[plot])->hub)
            return true;
    return false;
}

/* A House that withholds tribute withholds convoys from its liege too. */
static bool is_spited(const State *state, HouseId holder, HouseId hub_holder)
{
    return SAME(house_get(state, hub_holder)->liege, holder) &&
           house_withholds_tribute(state, hub_holder);
}

Fixed planet_hub_service(const State *state, PlanetId planet)
{
    const Colony *colony = colony_at(state, planet);
    HouseId holder = planet_get(state, planet)->holder,
            hub_holder = planet_get(state, colony->hub)->holder;
    if (SAME(holder, hub_holder) || pact_find(state, holder, hub_holder, PACT_TRADE))
        return FIXED_ONE;
    Fixed access =
        is_spited(state, holder, hub_holder) ? 0 : colony_at(state, colony->hub)->hub_access;
    return MAX(access, content_at(state, planet)->economy.smuggling);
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
    HouseId besieger = colony_at(state, planet)->besieger;
    if (besieger.n)
        tally_apply(&share, (Term){TERM_BLOCKADE, besieger.n, .operation = OPERATION_SCALE,
                                   .amount = content_for(state, besieger)->war.blockade});
    return tally_end(&share, 0, FIXED(10));
}

Fixed planet_reserve(const State *state, PlanetId planet, Breakdown *why)
{
    const Content *content = content_at(state, planet);
    int month = state_game(state)->month;
    GaleSeason season = gale_season(state, month);
    Tally months = tally_begin(why, TERM_BASE, content->economy.reserve_months);
    if (season.gale.n && season.start > month &&
        season.start <= month + content->court.gale_warning)
        tally_apply(&months,
                    (Term){TERM_GALE, season.gale.n, .amount = FIXED(season.end - season.start)});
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

/* The distance in still water that takes as long. Merchantmen hold a straight course. */
static Fixed leg(const State *state, PlanetId from, PlanetId to, Fixed distance)
{
    return distance ? fixed_div(distance, drift_factor(state, body_get(state, from)->system,
                                                       body_get(state, to)->system, distance))
                    : 0;
}

int convoy_months(const State *state, PlanetId origin, PlanetId destination)
{
    const Colony *from = colony_at(state, origin), *to = colony_at(state, destination);
    Fixed distance = leg(state, origin, from->hub, from->hub_distance) +
                     leg(state, to->hub, destination, to->hub_distance);
    if (!SAME(from->hub, to->hub))
        distance += leg(state, from->hub, to->hub, planet_distance(state, from->hub, to->hub));
    Fixed months = fixed_div(distance, content_at(state, destination)->economy.convoy_speed);
    return (int)CLAMP(fixed_ceiling(months), 1, MONTH_LIMIT);
}
