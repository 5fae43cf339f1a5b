#include "rules/stat.h"

#include "rules/court/character.h"
#include "rules/court/intrigue.h"
#include "rules/court/opinion.h"
#include "rules/diet/crown.h"
#include "rules/diet/standing.h"
#include "rules/realm/gale.h"
#include "rules/realm/house.h"
#include "rules/realm/research.h"
#include "rules/sight.h"
#include "rules/stat_record.h"
#include "rules/war/force.h"
#include "rules/war/muster.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/building.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/finance.h"
#include "rules/worlds/frontier.h"
#include "rules/worlds/hazard.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/materials.h"
#include "rules/worlds/people.h"
#include "rules/worlds/trade.h"

/* A stat has at most one of the functions. One with none is recorded, not worked out
 * from causes. */
typedef struct StatRule {
    Unit unit;
    Sight sight;
    Fixed (*of_planet)(const State *state, PlanetId planet, Breakdown *why);
    Fixed (*of_good)(const State *state, PlanetId planet, Good good, Breakdown *why);
    Good good;
    Fixed (*of_house)(const State *state, HouseId house, Breakdown *why);
    Fixed (*of_character)(const State *state, CharacterId id, Breakdown *why);
} StatRule;

/* The rules go by the count that was taken before the month's wars, and so must what is shown. */
static Fixed as_counted(Tally now, Fixed counted)
{
    tally_add(&now, TERM_UNCOUNTED, fixed_sub(counted, now.value));
    return now.value;
}

static Fixed counted_votes(const State *state, HouseId id, Breakdown *why)
{
    Fixed counted = house_get(state, id)->votes;
    return why ? as_counted((Tally){house_votes(state, id, why), why}, counted) : counted;
}

static Fixed counted_power(const State *state, HouseId id, Breakdown *why)
{
    return as_counted((Tally){house_power(state, id, why), why}, house_get(state, id)->power);
}

static Fixed counted_support(const State *state, HouseId id, Breakdown *why)
{
    return as_counted((Tally){house_popular_support(state, id, why), why},
                      house_get(state, id)->popular_support);
}

static const StatRule stat_rules[Stat_COUNT] = {
    [STAT_SUPPORT_TARGET] = {UNIT_SHARE, SIGHT_LIEGE, planet_support_target},
    [STAT_VICEROY_SUPPORT_TARGET] = {UNIT_SHARE, SIGHT_LIEGE, planet_viceroy_support_target},
    [STAT_UNREST_TARGET] = {UNIT_SHARE, SIGHT_LIEGE, planet_unrest_target},
    [STAT_ADM] = {UNIT_NUMBER, SIGHT_LIEGE, planet_adm},
    [STAT_PACE] = {UNIT_SHARE, SIGHT_LIEGE, planet_pace},
    [STAT_DESIRABILITY] = {UNIT_SHARE, SIGHT_LIEGE, planet_desirability},
    [STAT_EMIGRATION] = {UNIT_SMALL_SHARE, SIGHT_LIEGE, planet_emigration},
    [STAT_GROWTH] = {UNIT_SMALL_SHARE, SIGHT_LIEGE, planet_growth},
    [STAT_FARMING] = {UNIT_NUMBER, SIGHT_LIEGE, planet_farming},
    [STAT_ENERGY] = {UNIT_NUMBER, SIGHT_LIEGE, planet_energy},
    [STAT_MINING] = {UNIT_NUMBER, SIGHT_LIEGE, planet_mining},
    [STAT_BUILDING] = {UNIT_NUMBER, SIGHT_LIEGE, planet_building},
    [STAT_COMMERCE] = {UNIT_NUMBER, SIGHT_LIEGE, planet_commerce},
    [STAT_SCIENCE] = {UNIT_NUMBER, SIGHT_LIEGE, planet_science},
    [STAT_TAX_RATE] = {UNIT_SHARE, SIGHT_LIEGE, planet_tax_rate},
    [STAT_CORPORATE_TAX] = {UNIT_SHARE, SIGHT_LIEGE, planet_corporate_tax},
    [STAT_UPKEEP] = {UNIT_NUMBER, SIGHT_LIEGE, planet_upkeep},
    [STAT_GRAFT] = {UNIT_SHARE, SIGHT_LIEGE, planet_graft},
    [STAT_REVENUE] = {UNIT_NUMBER, SIGHT_LIEGE, planet_revenue},
    [STAT_CONVOYS] = {UNIT_SHARE, SIGHT_LIEGE, planet_convoys},
    [STAT_RESERVE] = {UNIT_NUMBER, SIGHT_LIEGE, planet_reserve},
    [STAT_TOLL] = {UNIT_SHARE, SIGHT_LIEGE, planet_toll},
    [STAT_HUB_ACCESS] = {UNIT_SHARE, SIGHT_LIEGE, planet_hub_access},
    [STAT_THEFT] = {UNIT_SHARE, SIGHT_LIEGE, planet_theft},
    [STAT_INFRASTRUCTURE_SHARE] = {UNIT_SHARE, SIGHT_LIEGE, planet_infrastructure_share},
    [STAT_ARMS_SHARE] = {UNIT_SHARE, SIGHT_LIEGE, planet_arms_share},
    [STAT_BUILD_COST] = {UNIT_SHARE, SIGHT_LIEGE, planet_build_cost},
    [STAT_QUAKE_RISK] = {UNIT_SMALL_SHARE, SIGHT_LIEGE, planet_quake_risk},
    [STAT_BIO_CHANGE] = {UNIT_NUMBER, SIGHT_LIEGE, planet_bio_change},
    [STAT_DEFENCE] = {UNIT_SHARE, SIGHT_LIEGE, planet_defence},
    [STAT_BASIC_OUTPUT] = {UNIT_NUMBER, SIGHT_LIEGE, .of_good = planet_makes, GOOD_BASIC},
    [STAT_HEAVY_OUTPUT] = {UNIT_NUMBER, SIGHT_LIEGE, .of_good = planet_makes, GOOD_HEAVY},
    [STAT_RARE_OUTPUT] = {UNIT_NUMBER, SIGHT_LIEGE, .of_good = planet_makes, GOOD_RARE},
    [STAT_FOOD_NEED] = {UNIT_NUMBER, SIGHT_LIEGE, .of_good = planet_need, GOOD_FOOD},
    [STAT_ENERGY_NEED] = {UNIT_NUMBER, SIGHT_LIEGE, .of_good = planet_need, GOOD_ENERGY},
    [STAT_BASIC_NEED] = {UNIT_NUMBER, SIGHT_LIEGE, .of_good = planet_need, GOOD_BASIC},
    [STAT_HEAVY_NEED] = {UNIT_NUMBER, SIGHT_LIEGE, .of_good = planet_need, GOOD_HEAVY},
    [STAT_RARE_NEED] = {UNIT_NUMBER, SIGHT_LIEGE, .of_good = planet_need, GOOD_RARE},
    [STAT_BATTERIES] = {UNIT_NUMBER, SIGHT_LIEGE, .of_planet = planet_batteries},
    [STAT_DEVELOPMENT_CAP] = {UNIT_NUMBER, SIGHT_ATMOSPHERE, planet_development_cap},
    [STAT_PROSPECTS] = {UNIT_NUMBER, SIGHT_ATMOSPHERE, planet_prospects},
    [STAT_POPULATION] = {UNIT_NUMBER, SIGHT_PUBLIC},
    [STAT_SUPPORT] = {UNIT_SHARE, SIGHT_PUBLIC},
    [STAT_UNREST] = {UNIT_SHARE, SIGHT_LIEGE},
    [STAT_CROWDING] = {UNIT_SHARE, SIGHT_LIEGE},
    [STAT_UNEMPLOYMENT] = {UNIT_SHARE, SIGHT_LIEGE},
    [STAT_ROOM_TO_BUILD] = {UNIT_NUMBER, SIGHT_LIEGE},
    [STAT_BIO] = {UNIT_NUMBER, SIGHT_ATMOSPHERE},
    [STAT_SIZE_CLASS] = {UNIT_NUMBER, SIGHT_PUBLIC},
    [STAT_TECTONICS] = {UNIT_NUMBER, SIGHT_GEOLOGY},
    [STAT_CAPITAL_RANK] = {UNIT_NUMBER, SIGHT_LIEGE},
    [STAT_HUB] = {UNIT_NUMBER, SIGHT_LIEGE},
    [STAT_LIFE] = {UNIT_NUMBER, SIGHT_ATMOSPHERE},
    [STAT_PRESENCE] = {UNIT_NUMBER, SIGHT_LIEGE},
    [STAT_VICEROY_LEAD] = {UNIT_SHARE, SIGHT_LIEGE},
    [STAT_SCAN] = {UNIT_NUMBER, SIGHT_PUBLIC},
    [STAT_FOOD_MONTHS] = {UNIT_NUMBER, SIGHT_LIEGE},
    [STAT_DEVELOPMENT] = {UNIT_NUMBER, SIGHT_PUBLIC},
    [STAT_POWER] = {UNIT_NUMBER, SIGHT_PUBLIC, .of_house = counted_power},
    [STAT_LOYALTY_TARGET] = {UNIT_SHARE, SIGHT_LIEGE, .of_house = house_loyalty_target},
    [STAT_COURT_COST] = {UNIT_CROWNS, SIGHT_OWNER, .of_house = house_court_cost},
    [STAT_INCOME] = {UNIT_CROWNS, SIGHT_OWNER, .of_house = house_income},
    [STAT_POPULAR_SUPPORT] = {UNIT_SHARE, SIGHT_PUBLIC, .of_house = counted_support},
    [STAT_ACTION_POINTS] = {UNIT_NUMBER, SIGHT_PUBLIC, .of_house = house_action_points},
    [STAT_VOTES] = {UNIT_SHARE, SIGHT_PUBLIC, .of_house = counted_votes},
    [STAT_STANDING] = {UNIT_NUMBER, SIGHT_PUBLIC, .of_house = house_standing},
    [STAT_DIET_SHARE] = {UNIT_SHARE},
    [STAT_OWN_LOYALTY] = {UNIT_SHARE},
    [STAT_OWN_TRIBUTE] = {UNIT_SHARE},
    [STAT_LEAST_LOYALTY] = {UNIT_SHARE},
    [STAT_DEBTS] = {UNIT_CROWNS},
    [STAT_YARDS] = {UNIT_CROWNS, SIGHT_LIEGE, .of_house = house_yards},
    [STAT_MUSTER] = {UNIT_NUMBER, SIGHT_PUBLIC, .of_house = house_muster},
    [STAT_RESEARCH] = {UNIT_NUMBER, SIGHT_OWNER, .of_house = house_research},
    [STAT_TREASURY] = {UNIT_CROWNS, SIGHT_OWNER},
    [STAT_FEAR] = {UNIT_SHARE},
    [STAT_HATRED] = {UNIT_SHARE},
    [STAT_REPUTATION] = {UNIT_SHARE},
    [STAT_FOLLOWING] = {UNIT_SHARE},
    [STAT_OPINION] = {UNIT_SHARE},
    [STAT_DEVOTION] = {UNIT_SHARE},
    [STAT_HEALTH] = {UNIT_SHARE, .of_character = character_health},
    [STAT_SCHEMING] = {UNIT_SHARE, .of_character = character_scheming},
    [STAT_SKIMMING] = {UNIT_SHARE, .of_character = character_skimming},
    [STAT_INFLUENCE] = {UNIT_NUMBER, .of_character = character_power},
    [STAT_WEALTH] = {UNIT_CROWNS, SIGHT_LIEGE},
    [STAT_STRENGTH] = {UNIT_SHARE},
    [STAT_THEIR_VOTES] = {UNIT_SHARE},
};

Unit stat_unit(Stat stat)
{
    return stat_rules[stat].unit;
}

bool stat_is_share(Stat stat)
{
    return stat_unit(stat) == UNIT_SHARE || stat_unit(stat) == UNIT_SMALL_SHARE;
}

Sight stat_sight(Stat stat)
{
    return stat_rules[stat].sight;
}

Fixed planet_stat(const State *state, HouseId viewer, PlanetId planet, Stat stat, Breakdown *why)
{
    assert(stat_is_of_planet(stat));
    const StatRule *rule = &stat_rules[stat];
    Sight sight = planet_sight(state, viewer, planet);
    if (sight < rule->sight)
        return FIXED_UNKNOWN;
    if (rule->of_good)
        return rule->of_good(state, planet, rule->good, why);
    if (stat == STAT_PROSPECTS && sight < SIGHT_GEOLOGY)
        return planet_settlers_dues(state, planet, why);
    /* A foreign world's cap is public, but the edicts that change it are not. */
    if (rule->of_planet && (stat != STAT_DEVELOPMENT_CAP || sight >= SIGHT_LIEGE ||
                            !planet_get(state, planet)->holder.n))
        return rule->of_planet(state, planet, why);
    return tally_begin(why, TERM_RECORDED, recorded_of_planet(state, viewer, planet, stat)).value;
}

static Fixed as_recorded(Breakdown *why, Fixed value)
{
    return IS_KNOWN(value) ? tally_begin(why, TERM_RECORDED, value).value : value;
}

Fixed house_stat(const State *state, HouseId viewer, HouseId house, Stat stat, Breakdown *why)
{
    assert(stat_is_of_house(stat));
    const StatRule *rule = &stat_rules[stat];
    if (house_sight(state, viewer, house) < rule->sight)
        return FIXED_UNKNOWN;
    return rule->of_house ? rule->of_house(state, house, why)
                          : as_recorded(why, recorded_of_house(state, house, stat));
}

Fixed character_stat(const State *state, HouseId viewer, CharacterId id, Stat stat, Breakdown *why)
{
    assert(stat_is_of_character(stat) && viewer.n);
    const StatRule *rule = &stat_rules[stat];
    const Character *character = character_get(state, id);
    if (character_is_gone(character) || house_sight(state, viewer, character->house) < rule->sight)
        return FIXED_UNKNOWN;
    if (stat == STAT_OPINION || stat == STAT_DEVOTION)
        return character_opinion(state, id, stat == STAT_OPINION ? viewer : character->house, why);
    return rule->of_character ? rule->of_character(state, id, why)
                              : as_recorded(why, recorded_of_character(state, viewer, id, stat));
}

Fixed stat_seen_by(const State *state, HouseId house, PlanetId planet, CharacterId character,
                   Stat stat)
{
    if (stat_is_of_house(stat))
        return house_stat(state, house, house, stat, NULL);
    if (stat_is_of_character(stat))
        return character.n ? character_stat(state, house, character, stat, NULL) : FIXED_UNKNOWN;
    return planet.n ? planet_stat(state, house, planet, stat, NULL) : FIXED_UNKNOWN;
}

const Requirement *requirements_unmet_by(const State *state, HouseId house, PlanetId planet,
                                         CharacterId character, Requirements requirements)
{
    EACH(need, requirements) {
        if (need->trait.n && !(character.n && character_has_trait(state, character, need->trait)))
            return need;
        Fixed value = stat_seen_by(state, house, planet, character, need->stat);
        if (!IS_KNOWN(value) || value < need->at_least || value > need->at_most)
            return need;
    }
    return NULL;
}

const Requirement *requirements_unmet(const State *state, HouseId house, PlanetId planet,
                                      Requirements requirements)
{
    return requirements_unmet_by(state, house, planet, planet_get(state, planet)->viceroy,
                                 requirements);
}
