#include "rules/war/siege.h"

#include "rules/realm/house.h"
#include "rules/sight.h"
#include "rules/war/battle.h"
#include "rules/war/force.h"
#include "rules/war/muster.h"
#include "rules/worlds/hazard.h"
#include "rules/worlds/people.h"

Fixed siege_marines(const State *state, const Strife *strife)
{
    Duty duty = strife_besiegers(strife);
    SystemId system = body_get(state, strife_objective(state, strife))->system;
    Fixed regiments = 0;
    EACH(id, state_forces(state)) {
        const Force *force = force_get(state, *id);
        if (force_serves(force, strife, duty) && force_lies_at(force, system))
            regiments += fixed_mul(
                force_committed(force),
                ship_design_get(content_for(state, force->house), force->design)->marines);
    }
    HouseId leader = strife_leader(state, strife, duty);
    Fixed landed = content_for(state, leader)->war.troops_landed;
    EACH(planet, house_holdings(state, leader))
        regiments = fixed_add(regiments, fixed_mul(colony_at(state, *planet)->troops, landed));
    return regiments;
}

static const Terrain *terrain_of(const State *state, const District *district)
{
    return terrain_get(state->content, region_get(state, district->region)->terrain);
}

static bool is_betrayed(const State *state, PlanetId id)
{
    HouseId besieger = colony_at(state, id)->besieger;
    return besieger.n && house_has_agents(state, besieger, id);
}

Fixed district_defence(const State *state, const District *district, Breakdown *why)
{
    PlanetId id = region_get(state, district->region)->planet;
    const Planet *planet = planet_get(state, id);
    int64_t people =
        district_population(pop_between(state, district->region.n, district->region.n).items);
    Fixed garrison = fixed_muldiv(colony_at(state, id)->troops, people, planet->population);
    Tally defence = {.why = why};
    tally_add_for(&defence, TERM_TROOPS, garrison, garrison);
    tally_add(&defence, TERM_MILITIA,
              fixed_mul(fixed_mul(millions(people), content_at(state, id)->war.militia),
                        2 * planet->support));
    tally_scale(&defence, TERM_TERRAIN, terrain_of(state, district)->defence);
    tally_scale(&defence, TERM_FORTIFICATIONS, FIXED_ONE + planet_defence(state, id, NULL));
    tally_scale(&defence, TERM_RUINS, FIXED_ONE - district->ruin);
    if (is_betrayed(state, id))
        tally_scale(&defence, TERM_BETRAYAL, FIXED_ONE - content_at(state, id)->war.betrayal);
    return tally_end(&defence, 0, AMOUNT_LIMIT);
}

Fixed assault_odds(const State *state, const District *district, Fixed regiments)
{
    return contest_odds(fixed_mul(regiments, terrain_of(state, district)->attack),
                        district_defence(state, district, NULL));
}

Fixed planet_occupation(const State *state, PlanetId planet)
{
    int64_t all = 0, held = 0;
    EACH(district, planet_districts(state, planet)) {
        all += district->safe_population + 1;
        held += district->occupied ? district->safe_population + 1 : 0;
    }
    return fixed_div(held, all);
}

Fixed surrender_chance(const State *state, PlanetId planet)
{
    const War *war = &content_at(state, planet)->war;
    const Colony *colony = colony_at(state, planet);
    Fixed misery =
        fixed_add(colony->shortage[GOOD_FOOD], fixed_mul(colony->unrest, war->unrest_surrender));
    Fixed treason = is_betrayed(state, planet) ? war->open_gates : 0;
    return fixed_min(fixed_add(war->surrender + treason, misery), FIXED_ONE);
}

bool house_besieges(const State *state, HouseId house, const Strife *strife)
{
    return SAME(strife_leader(state, strife, strife_besiegers(strife)), house);
}

const Strife *house_siege(const State *state, HouseId house)
{
    EACH(strife, strife_all(state))
        if (house_besieges(state, house, strife))
            return strife;
    return NULL;
}

RefusalKind siege_check(const State *state, HouseId house, Siege siege)
{
    return unless(siege != SIEGE_BOMBARDMENT || content_for(state, house)->war.may_bombard,
                  REFUSAL_BOMBARDMENT_BANNED);
}

static Refusal besiege_check(const State *state, const Order *order)
{
    if (!house_siege(state, order->house))
        return (Refusal){REFUSAL_NO_SIEGE};
    if (house_has_ordered(state, order->house, ORDER_BESIEGE))
        return (Refusal){REFUSAL_ALREADY_ORDERED};
    EACH(strife, strife_all(state))
        if (house_besieges(state, order->house, strife) && strife->siege != order->besiege.siege)
            return (Refusal){siege_check(state, order->house, order->besiege.siege)};
    return (Refusal){REFUSAL_ALREADY_SO};
}

const OrderRule besiege_rule = {.price = force_order_price, .check = besiege_check};
