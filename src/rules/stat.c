#include "rules/stat.h"

#include "rules/realm/diet.h"
#include "rules/realm/house.h"
#include "rules/worlds/building.h"
#include "rules/worlds/economy.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/people.h"

typedef struct StatRule {
    Unit unit;
    Sight sight;
    Fixed (*of_planet)(const State *state, PlanetId planet, Breakdown *why);
    Fixed (*of_house)(const State *state, HouseId house, Breakdown *why);
} StatRule;

/* A figure that is kept or counted, not worked out from causes. */
static Fixed recorded(Fixed value, Breakdown *why)
{
    return tally_begin(why, TERM_RECORDED, value).value;
}

static Fixed population(const State *state, PlanetId id, Breakdown *why)
{
    return recorded(millions(planet_get(state, id)->population), why);
}

static Fixed support(const State *state, PlanetId id, Breakdown *why)
{
    return recorded(planet_get(state, id)->support, why);
}

static Fixed unrest(const State *state, PlanetId id, Breakdown *why)
{
    return recorded(planet_get(state, id)->unrest, why);
}

static Fixed crowding(const State *state, PlanetId id, Breakdown *why)
{
    return recorded(planet_crowding(state, id), why);
}

static Fixed room_to_build(const State *state, PlanetId id, Breakdown *why)
{
    return recorded(FIXED(planet_room_to_build(state, id)), why);
}

static Fixed bio(const State *state, PlanetId id, Breakdown *why)
{
    return recorded(FIXED(planet_get(state, id)->bio), why);
}

static const StatRule stat_rules[Stat_COUNT] = {
    [STAT_SUPPORT_TARGET] = {UNIT_SHARE, SIGHT_LIEGE, planet_support_target},
    [STAT_UNREST_TARGET] = {UNIT_SHARE, SIGHT_LIEGE, planet_unrest_target},
    [STAT_ADM] = {UNIT_NUMBER, SIGHT_LIEGE, planet_adm},
    [STAT_DESIRABILITY] = {UNIT_SHARE, SIGHT_LIEGE, planet_desirability},
    [STAT_GROWTH] = {UNIT_SMALL_SHARE, SIGHT_LIEGE, planet_growth},
    [STAT_FARMING] = {UNIT_NUMBER, SIGHT_LIEGE, planet_farming},
    [STAT_MINING] = {UNIT_NUMBER, SIGHT_LIEGE, planet_mining},
    [STAT_ENERGY] = {UNIT_NUMBER, SIGHT_LIEGE, planet_energy},
    [STAT_BUILDING] = {UNIT_NUMBER, SIGHT_LIEGE, planet_building},
    [STAT_COMMERCE] = {UNIT_CROWNS, SIGHT_LIEGE, planet_commerce},
    [STAT_FOOD_NEED] = {UNIT_NUMBER, SIGHT_LIEGE, planet_food_need},
    [STAT_TAX_RATE] = {UNIT_SHARE, SIGHT_LIEGE, planet_tax_rate},
    [STAT_REVENUE] = {UNIT_CROWNS, SIGHT_LIEGE, planet_revenue},
    [STAT_CONVOYS] = {UNIT_SHARE, SIGHT_LIEGE, planet_convoys},
    [STAT_DEFENCE] = {UNIT_SHARE, SIGHT_LIEGE, planet_defence},
    [STAT_DEVELOPMENT_CAP] = {UNIT_NUMBER, SIGHT_ATMOSPHERE, planet_development_cap},
    [STAT_POPULATION] = {UNIT_NUMBER, SIGHT_PUBLIC, population},
    [STAT_SUPPORT] = {UNIT_SHARE, SIGHT_PUBLIC, support},
    [STAT_UNREST] = {UNIT_SHARE, SIGHT_LIEGE, unrest},
    [STAT_CROWDING] = {UNIT_SHARE, SIGHT_LIEGE, crowding},
    [STAT_ROOM_TO_BUILD] = {UNIT_NUMBER, SIGHT_LIEGE, room_to_build},
    [STAT_BIO] = {UNIT_NUMBER, SIGHT_ATMOSPHERE, bio},
    [STAT_SCAN] = {UNIT_NUMBER, SIGHT_PUBLIC}, /* depends on who asks */
    [STAT_POWER] = {UNIT_NUMBER, SIGHT_PUBLIC, .of_house = house_power},
    [STAT_LOYALTY_TARGET] = {UNIT_SHARE, SIGHT_LIEGE, .of_house = house_loyalty_target},
    [STAT_INCOME] = {UNIT_CROWNS, SIGHT_OWNER, .of_house = house_income},
    [STAT_POPULAR_SUPPORT] = {UNIT_SHARE, SIGHT_PUBLIC, .of_house = house_popular_support},
    [STAT_ACTION_POINTS] = {UNIT_NUMBER, SIGHT_PUBLIC, .of_house = house_action_points},
    [STAT_VOTES] = {UNIT_SHARE, SIGHT_PUBLIC, .of_house = house_votes},
    [STAT_MUSTER] = {UNIT_NUMBER, SIGHT_LIEGE, .of_house = house_muster},
};

Unit stat_unit(Stat stat)
{
    return stat_rules[stat].unit;
}

Sight planet_sight(const State *state, HouseId viewer, PlanetId planet)
{
    HouseId holder = planet_get(state, planet)->holder;
    if (holder.n)
        return MAX(house_sight(state, viewer, holder), SIGHT_GEOLOGY);
    if (!viewer.n)
        return SIGHT_GEOLOGY;
    SystemId system = body_get(state, planet)->system;
    EACH(survey, house_surveys(state, viewer))
        if (SAME(survey->system, system))
            return scan_sight(survey->scan);
    return SIGHT_PUBLIC;
}

Sight house_sight(const State *state, HouseId viewer, HouseId house)
{
    if (!viewer.n || SAME(viewer, house))
        return SIGHT_OWNER;
    return house_commands(state, viewer, house) ? SIGHT_LIEGE : SIGHT_PUBLIC;
}

Fixed planet_stat(const State *state, HouseId viewer, PlanetId planet, Stat stat, Breakdown *why)
{
    assert(!stat_is_of_house(stat));
    Sight sight = planet_sight(state, viewer, planet);
    if (stat == STAT_SCAN)
        return recorded(FIXED(MIN(sight, SIGHT_GEOLOGY)), why);
    if (sight < stat_rules[stat].sight)
        return FIXED_UNKNOWN;
    /* A foreign world's cap is public, but the edicts that change it are not. */
    if (stat == STAT_DEVELOPMENT_CAP && sight < SIGHT_LIEGE && planet_get(state, planet)->holder.n)
        return recorded(FIXED(planet_get(state, planet)->development_cap), why);
    return stat_rules[stat].of_planet(state, planet, why);
}

Fixed house_stat(const State *state, HouseId viewer, HouseId house, Stat stat, Breakdown *why)
{
    assert(stat_is_of_house(stat));
    if (house_sight(state, viewer, house) < stat_rules[stat].sight)
        return FIXED_UNKNOWN;
    return stat_rules[stat].of_house(state, house, why);
}

const Requirement *requirements_unmet(const State *state, HouseId house, PlanetId planet,
                                      Requirements requirements)
{
    EACH(need, requirements) {
        Fixed value = stat_is_of_house(need->stat)
                          ? house_stat(state, house, house, need->stat, NULL)
                          : planet_stat(state, house, planet, need->stat, NULL);
        if (!IS_KNOWN(value) || value < need->at_least || value > need->at_most)
            return need;
    }
    return NULL;
}
