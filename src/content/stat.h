/* Stats: every figure that an effect can change, a requirement can test, or a player can have
 * explained.
 *
 * Each is a planet's, a House's or a character's. Effects change only the `CHANGEABLE` ones: the
 * others are recorded, or are sums of other figures.
 */
#pragma once

#include "base/field.h"

#define CHANGEABLE_PLANET_STATS(X)                           \
    X(STAT_SUPPORT_TARGET, "support_target")                 \
    X(STAT_VICEROY_SUPPORT_TARGET, "viceroy_support_target") \
    X(STAT_UNREST_TARGET, "unrest_target")                   \
    X(STAT_ADM, "adm")                                       \
    X(STAT_PACE, "pace")                                     \
    X(STAT_DESIRABILITY, "desirability")                     \
    X(STAT_EMIGRATION, "emigration")                         \
    X(STAT_GROWTH, "growth")                                 \
    X(STAT_FARMING, "farming")                               \
    X(STAT_ENERGY, "energy")                                 \
    X(STAT_BASIC_OUTPUT, "basic_output")                     \
    X(STAT_HEAVY_OUTPUT, "heavy_output")                     \
    X(STAT_RARE_OUTPUT, "rare_output")                       \
    X(STAT_MINING, "mining")                                 \
    X(STAT_BUILDING, "building")                             \
    X(STAT_COMMERCE, "commerce")                             \
    X(STAT_SCIENCE, "science")                               \
    X(STAT_FOOD_NEED, "food_need")                           \
    X(STAT_ENERGY_NEED, "energy_need")                       \
    X(STAT_BASIC_NEED, "basic_need")                         \
    X(STAT_HEAVY_NEED, "heavy_need")                         \
    X(STAT_RARE_NEED, "rare_need")                           \
    X(STAT_TAX_RATE, "tax_rate")                             \
    X(STAT_CORPORATE_TAX, "corporate_tax")                   \
    X(STAT_UPKEEP, "upkeep")                                 \
    X(STAT_GRAFT, "graft")                                   \
    X(STAT_CONVOYS, "convoys")                               \
    X(STAT_RESERVE, "reserve")                               \
    X(STAT_TOLL, "toll")                                     \
    X(STAT_HUB_ACCESS, "hub_access")                         \
    X(STAT_THEFT, "theft")                                   \
    X(STAT_INFRASTRUCTURE_SHARE, "infrastructure_share")     \
    X(STAT_ARMS_SHARE, "arms_share")                         \
    X(STAT_BUILD_COST, "build_cost")                         \
    X(STAT_QUAKE_RISK, "quake_risk")                         \
    X(STAT_BIO_CHANGE, "bio_change")                         \
    X(STAT_DEFENCE, "defence")                               \
    X(STAT_BATTERIES, "batteries")                           \
    X(STAT_DEVELOPMENT_CAP, "development_cap")

#define OTHER_PLANET_STATS(X)              \
    X(STAT_REVENUE, "revenue")             \
    X(STAT_POPULATION, "population")       \
    X(STAT_SUPPORT, "support")             \
    X(STAT_UNREST, "unrest")               \
    X(STAT_CROWDING, "crowding")           \
    X(STAT_UNEMPLOYMENT, "unemployment")   \
    X(STAT_ROOM_TO_BUILD, "room_to_build") \
    X(STAT_BIO, "bio")                     \
    X(STAT_SIZE_CLASS, "size_class")       \
    X(STAT_TECTONICS, "tectonics")         \
    X(STAT_CAPITAL_RANK, "seat")           \
    X(STAT_HUB, "hub")                     \
    X(STAT_LIFE, "life")                   \
    X(STAT_PRESENCE, "presence")           \
    X(STAT_VICEROY_LEAD, "viceroy_lead")   \
    X(STAT_SCAN, "scan")                   \
    X(STAT_FOOD_MONTHS, "food_months")     \
    X(STAT_DEVELOPMENT, "development")     \
    X(STAT_PROSPECTS, "prospects")         \
    X(STAT_HELD, "held")                   \
    X(STAT_CLAIMED, "claimed")

#define CHANGEABLE_HOUSE_STATS(X)            \
    X(STAT_POWER, "power")                   \
    X(STAT_LOYALTY_TARGET, "loyalty_target") \
    X(STAT_COURT_COST, "court_cost")         \
    X(STAT_ACTION_POINTS, "action_points")   \
    X(STAT_RESEARCH, "research")             \
    X(STAT_MUSTER, "muster")

#define OTHER_HOUSE_STATS(X)                   \
    X(STAT_INCOME, "income")                   \
    X(STAT_YARDS, "yards")                     \
    X(STAT_POPULAR_SUPPORT, "popular_support") \
    X(STAT_VOTES, "votes")                     \
    X(STAT_TREASURY, "treasury")               \
    X(STAT_FEAR, "fear")                       \
    X(STAT_HATRED, "hatred")                   \
    X(STAT_REPUTATION, "reputation")           \
    X(STAT_HOLDINGS, "holdings")               \
    X(STAT_VASSALS, "vassals")                 \
    X(STAT_KIN, "kin")                         \
    X(STAT_PROJECTS, "projects")               \
    X(STAT_OWN_STANCE, "own_stance")           \
    X(STAT_MONTHS_TO_GALE, "months_to_gale")   \
    X(STAT_STANDING, "standing")               \
    X(STAT_DIET_SHARE, "diet_share")           \
    X(STAT_SOVEREIGN, "sovereign")             \
    X(STAT_OWN_LOYALTY, "own_loyalty")         \
    X(STAT_OWN_TRIBUTE, "own_tribute")         \
    X(STAT_OWN_OFFICES, "own_offices")         \
    X(STAT_LEAST_LOYALTY, "least_loyalty")     \
    X(STAT_SUBJECTS, "subjects")               \
    X(STAT_HUBS, "hubs")                       \
    X(STAT_YOUNG_WORLDS, "young_worlds")       \
    X(STAT_SHIPS, "ships")                     \
    X(STAT_SHIPS_PER_WORLD, "ships_per_world") \
    X(STAT_CLAIMS, "claims")                   \
    X(STAT_CLAIMANTS, "claimants")             \
    X(STAT_WARS, "wars")                       \
    X(STAT_ALLIES, "allies")                   \
    X(STAT_PARTNERS, "partners")               \
    X(STAT_DEBTS, "debts")                     \
    X(STAT_DISCOVERIES, "discoveries")         \
    X(STAT_MINISTERS, "ministers")

#define CHANGEABLE_CHARACTER_STATS(X) \
    X(STAT_OPINION, "opinion")        \
    X(STAT_DEVOTION, "devotion")      \
    X(STAT_HEALTH, "health")          \
    X(STAT_SCHEMING, "scheming")      \
    X(STAT_SKIMMING, "skimming")      \
    X(STAT_INFLUENCE, "influence")

#define OTHER_CHARACTER_STATS(X)   \
    X(STAT_AGE, "age")             \
    X(STAT_WEALTH, "wealth")       \
    X(STAT_RANK, "rank")           \
    X(STAT_MARRIED, "married")     \
    X(STAT_PRISONER, "prisoner")   \
    X(STAT_CAUSE, "cause")         \
    X(STAT_FEUD, "feud")           \
    X(STAT_ABILITY, "ability")     \
    X(STAT_FOLLOWING, "following") \
    X(STAT_STANCE, "stance")       \
    X(STAT_LANDS, "lands")         \
    X(STAT_OFFICES, "offices")     \
    X(STAT_STRENGTH, "strength")   \
    X(STAT_HEIR, "heir")           \
    X(STAT_SWORN, "sworn")         \
    X(STAT_ALLIED, "allied")       \
    X(STAT_IN_LAW, "in_law")       \
    X(STAT_AT_FEUD, "at_feud")     \
    X(STAT_THEIR_VOTES, "their_votes")

#define PLANET_STATS(X) CHANGEABLE_PLANET_STATS(X) OTHER_PLANET_STATS(X)
#define HOUSE_STATS(X) CHANGEABLE_HOUSE_STATS(X) OTHER_HOUSE_STATS(X)
#define CHARACTER_STATS(X) CHANGEABLE_CHARACTER_STATS(X) OTHER_CHARACTER_STATS(X)
#define STAT_CHOICES(X) PLANET_STATS(X) HOUSE_STATS(X) CHARACTER_STATS(X)
DECLARE_CHOICES(Stat, STAT_CHOICES);

static inline bool stat_is_of_house(Stat stat)
{
    static const bool listed[Stat_COUNT] = {HOUSE_STATS(CHOICE_IS_LISTED)};
    return listed[stat];
}

static inline bool stat_is_of_character(Stat stat)
{
    static const bool listed[Stat_COUNT] = {CHARACTER_STATS(CHOICE_IS_LISTED)};
    return listed[stat];
}

static inline bool stat_is_of_planet(Stat stat)
{
    return !stat_is_of_house(stat) && !stat_is_of_character(stat);
}

static inline bool stat_is_changeable(Stat stat)
{
    static const bool listed[Stat_COUNT] = {CHANGEABLE_PLANET_STATS(CHOICE_IS_LISTED)
                                                CHANGEABLE_HOUSE_STATS(CHOICE_IS_LISTED)
                                                    CHANGEABLE_CHARACTER_STATS(CHOICE_IS_LISTED)};
    return listed[stat];
}
