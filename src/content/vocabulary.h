/* The words in which content speaks to the rules: stats, effects, outcomes and requirements. */
#pragma once

#include "content/kinds.h"

#define GOOD_CHOICES(X)      \
    X(GOOD_FOOD, "food")     \
    X(GOOD_ENERGY, "energy") \
    X(GOOD_BASIC, "basic")   \
    X(GOOD_HEAVY, "heavy")   \
    X(GOOD_RARE, "rare")
DECLARE_CHOICES(Good, GOOD_CHOICES);

#define PROFESSION_CHOICES(X)              \
    X(PROFESSION_FARMER, "farmer")         \
    X(PROFESSION_MINER, "miner")           \
    X(PROFESSION_TECHNICIAN, "technician") \
    X(PROFESSION_ENGINEER, "engineer")     \
    X(PROFESSION_MERCHANT, "merchant")     \
    X(PROFESSION_CLERK, "clerk")
DECLARE_CHOICES(Profession, PROFESSION_CHOICES);

#define INFRASTRUCTURE_CHOICES(X)                \
    X(INFRASTRUCTURE_UNINHABITED, "uninhabited") \
    X(INFRASTRUCTURE_OUTPOST, "outpost")         \
    X(INFRASTRUCTURE_TOWN, "town")               \
    X(INFRASTRUCTURE_CITY, "city")               \
    X(INFRASTRUCTURE_LARGE_CITY, "large_city")   \
    X(INFRASTRUCTURE_SUPER_CITY, "super_city")   \
    X(INFRASTRUCTURE_MEGALOPOLIS, "megalopolis")
DECLARE_CHOICES(Infrastructure, INFRASTRUCTURE_CHOICES);

/* How a vassal stands toward its liege, best first. */
#define STANCE_CHOICES(X)                \
    X(STANCE_DEVOTED, "devoted")         \
    X(STANCE_CONTENT, "content")         \
    X(STANCE_COMPLAINING, "complaining") \
    X(STANCE_OBSTRUCTING, "obstructing") \
    X(STANCE_IN_LEAGUE, "in_league")
DECLARE_CHOICES(Stance, STANCE_CHOICES);

/* Every figure that an effect can change, a requirement can test, or a player can have explained.
 * The stats of a planet come first, then those of a House. */
#define STAT_CHOICES(X)                        \
    X(STAT_SUPPORT_TARGET, "support_target")   \
    X(STAT_UNREST_TARGET, "unrest_target")     \
    X(STAT_ADM, "adm")                         \
    X(STAT_DESIRABILITY, "desirability")       \
    X(STAT_GROWTH, "growth")                   \
    X(STAT_FARMING, "farming")                 \
    X(STAT_MINING, "mining")                   \
    X(STAT_ENERGY, "energy")                   \
    X(STAT_BUILDING, "building")               \
    X(STAT_COMMERCE, "commerce")               \
    X(STAT_FOOD_NEED, "food_need")             \
    X(STAT_TAX_RATE, "tax_rate")               \
    X(STAT_REVENUE, "revenue")                 \
    X(STAT_CONVOYS, "convoys")                 \
    X(STAT_DEFENCE, "defence")                 \
    X(STAT_DEVELOPMENT_CAP, "development_cap") \
    X(STAT_POPULATION, "population")           \
    X(STAT_SUPPORT, "support")                 \
    X(STAT_UNREST, "unrest")                   \
    X(STAT_CROWDING, "crowding")               \
    X(STAT_ROOM_TO_BUILD, "room_to_build")     \
    X(STAT_BIO, "bio")                         \
    X(STAT_SCAN, "scan")                       \
    X(STAT_POWER, "power")                     \
    X(STAT_LOYALTY_TARGET, "loyalty_target")   \
    X(STAT_INCOME, "income")                   \
    X(STAT_POPULAR_SUPPORT, "popular_support") \
    X(STAT_ACTION_POINTS, "action_points")     \
    X(STAT_VOTES, "votes")                     \
    X(STAT_MUSTER, "muster")
DECLARE_CHOICES(Stat, STAT_CHOICES);

static inline bool stat_is_of_house(Stat stat)
{
    return stat >= STAT_POWER;
}

#define OPERATION_CHOICES(X)    \
    X(OPERATION_ADD, "add")     \
    X(OPERATION_SCALE, "scale") \
    X(OPERATION_MIN, "min")     \
    X(OPERATION_MAX, "max")
DECLARE_CHOICES(Operation, OPERATION_CHOICES);

/* Changes a stat for as long as its source lasts. */
#define EFFECT_MEMBERS(MEMBER, MEMBERS) \
    MEMBER(Operation, operation, )      \
    MEMBER(Stat, stat, )                \
    MEMBER(Fixed, amount, .min = -10000, .max = 10000)
DECLARE_RECORD(Effect, EFFECT_MEMBERS);
typedef SPAN(Effect) Effects;

#define CHANGE_CHOICES(X)                      \
    X(CHANGE_GOODWILL, "goodwill")             \
    X(CHANGE_FOOD, "food")                     \
    X(CHANGE_INFRASTRUCTURE, "infrastructure") \
    X(CHANGE_BIO, "bio")                       \
    X(CHANGE_SCAN, "scan")                     \
    X(CHANGE_DESIGNATION, "designation")       \
    X(CHANGE_COLONY, "colony")
DECLARE_CHOICES(Change, CHANGE_CHOICES);

/* Changes a planet once. */
#define OUTCOME_MEMBERS(MEMBER, MEMBERS)           \
    MEMBER(Change, change, )                       \
    MEMBER(Fixed, amount, .min = -100, .max = 100) \
    MEMBER(DesignationId, designation, )
DECLARE_RECORD(Outcome, OUTCOME_MEMBERS);
typedef SPAN(Outcome) Outcomes;

#define REQUIREMENT_MEMBERS(MEMBER, MEMBERS) \
    MEMBER(Stat, stat, )                     \
    MEMBER(Fixed, at_least, )                \
    MEMBER(Fixed, at_most, )                 \
    MEMBER(String, otherwise, )
DECLARE_RECORD(Requirement, REQUIREMENT_MEMBERS);
typedef SPAN(Requirement) Requirements;
