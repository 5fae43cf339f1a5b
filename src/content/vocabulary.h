/* The words in which content speaks to the rules: stats, effects and requirements. */
#pragma once

#include "content/clause.h"
#include "content/kinds.h"
#include "content/outcome.h"

#define GOOD_CHOICES(X)      \
    X(GOOD_FOOD, "food")     \
    X(GOOD_ENERGY, "energy") \
    X(GOOD_BASIC, "basic")   \
    X(GOOD_HEAVY, "heavy")   \
    X(GOOD_RARE, "rare")
DECLARE_CHOICES(Good, GOOD_CHOICES);

/* Each profession has an industry, which employs no other. */
#define PROFESSION_CHOICES(X)              \
    X(PROFESSION_FARMER, "farmer")         \
    X(PROFESSION_MINER, "miner")           \
    X(PROFESSION_TECHNICIAN, "technician") \
    X(PROFESSION_ENGINEER, "engineer")     \
    X(PROFESSION_MERCHANT, "merchant")     \
    X(PROFESSION_SCHOLAR, "scholar")       \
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

/* The usual one comes first. */
#define DIFFICULTY_CHOICES(X)  \
    X(DIFFICULTY_FAIR, "fair") \
    X(DIFFICULTY_GENTLE, "gentle") X(DIFFICULTY_HARD, "hard") X(DIFFICULTY_CRUEL, "cruel")
DECLARE_CHOICES(Difficulty, DIFFICULTY_CHOICES);

/* The stance that an outcome's amount stands for. */
static inline Stance stance_from(Fixed amount)
{
    return (Stance)CLAMP(fixed_round(amount), STANCE_CONTENT, STANCE_IN_LEAGUE);
}

/* What can be a world's main problem, worst last. */
#define TROUBLE_CHOICES(X)                  \
    X(TROUBLE_NONE, "none")                 \
    X(TROUBLE_NEGLECT, "neglect")           \
    X(TROUBLE_DEFICIT, "deficit")           \
    X(TROUBLE_POLLUTION, "pollution")       \
    X(TROUBLE_LABOUR, "labour")             \
    X(TROUBLE_UNEMPLOYMENT, "unemployment") \
    X(TROUBLE_DECAY, "decay")               \
    X(TROUBLE_CROWDING, "crowding")         \
    X(TROUBLE_DISAFFECTION, "disaffection") \
    X(TROUBLE_BLACKOUTS, "blackouts")       \
    X(TROUBLE_EMBARGO, "embargo")           \
    X(TROUBLE_RUIN, "ruin")                 \
    X(TROUBLE_BANKRUPTCY, "bankruptcy")     \
    X(TROUBLE_FOOD_FALLING, "food_falling") \
    X(TROUBLE_RIOTS, "riots")               \
    X(TROUBLE_HUNGER, "hunger")             \
    X(TROUBLE_RISING, "rising")
DECLARE_CHOICES(Trouble, TROUBLE_CHOICES);

/* A bit for each trouble. */
typedef uint32_t Troubles;

static inline bool troubles_include(Troubles troubles, Trouble trouble)
{
    return troubles >> trouble & 1;
}

/* Every figure that an effect can change, a requirement can test, or a player can have explained.
 * The stats of a planet come first, then a House's, then a character's. Outputs and needs are in
 * the order of the goods. */
#define STAT_CHOICES(X)                                      \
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
    X(STAT_REVENUE, "revenue")                               \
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
    X(STAT_DEVELOPMENT_CAP, "development_cap")               \
    X(STAT_POPULATION, "population")                         \
    X(STAT_SUPPORT, "support")                               \
    X(STAT_UNREST, "unrest")                                 \
    X(STAT_CROWDING, "crowding")                             \
    X(STAT_UNEMPLOYMENT, "unemployment")                     \
    X(STAT_ROOM_TO_BUILD, "room_to_build")                   \
    X(STAT_BIO, "bio")                                       \
    X(STAT_SIZE_CLASS, "size_class")                         \
    X(STAT_TECTONICS, "tectonics")                           \
    X(STAT_SEAT, "seat")                                     \
    X(STAT_HUB, "hub")                                       \
    X(STAT_LIFE, "life")                                     \
    X(STAT_PRESENCE, "presence")                             \
    X(STAT_VICEROY_LEAD, "viceroy_lead")                     \
    X(STAT_SCAN, "scan")                                     \
    X(STAT_POWER, "power")                                   \
    X(STAT_LOYALTY_TARGET, "loyalty_target")                 \
    X(STAT_COURT_COST, "court_cost")                         \
    X(STAT_INCOME, "income")                                 \
    X(STAT_POPULAR_SUPPORT, "popular_support")               \
    X(STAT_ACTION_POINTS, "action_points")                   \
    X(STAT_VOTES, "votes")                                   \
    X(STAT_RESEARCH, "research")                             \
    X(STAT_MUSTER, "muster")                                 \
    X(STAT_TREASURY, "treasury")                             \
    X(STAT_FEAR, "fear")                                     \
    X(STAT_HOLDINGS, "holdings")                             \
    X(STAT_VASSALS, "vassals")                               \
    X(STAT_KIN, "kin")                                       \
    X(STAT_PROJECTS, "projects")                             \
    X(STAT_OWN_STANCE, "own_stance")                         \
    X(STAT_MONTHS_TO_GALE, "months_to_gale")                 \
    X(STAT_OPINION, "opinion")                               \
    X(STAT_DEVOTION, "devotion")                             \
    X(STAT_HEALTH, "health")                                 \
    X(STAT_SCHEMING, "scheming")                             \
    X(STAT_SKIMMING, "skimming")                             \
    X(STAT_INFLUENCE, "influence")                           \
    X(STAT_AGE, "age")                                       \
    X(STAT_WEALTH, "wealth")                                 \
    X(STAT_RANK, "rank")                                     \
    X(STAT_MARRIED, "married")                               \
    X(STAT_PRISONER, "prisoner")                             \
    X(STAT_CAUSE, "cause")                                   \
    X(STAT_FEUD, "feud")                                     \
    X(STAT_ABILITY, "ability")                               \
    X(STAT_STANCE, "stance")                                 \
    X(STAT_LANDS, "lands")                                   \
    X(STAT_OFFICES, "offices")                               \
    X(STAT_STRENGTH, "strength")
DECLARE_CHOICES(Stat, STAT_CHOICES);

static inline bool stat_is_of_house(Stat stat)
{
    return stat >= STAT_POWER && stat < STAT_OPINION;
}

static inline bool stat_is_of_character(Stat stat)
{
    return stat >= STAT_OPINION;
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

/* A span, with the stat_bit() of each stat that it changes, so that most need not be searched. */
typedef struct Effects {
    const Effect *items;
    int count;
    uint64_t stats;
} Effects;

static inline uint64_t stat_bit(Stat stat)
{
    return UINT64_C(1) << stat % 64;
}

#define REQUIREMENT_MEMBERS(MEMBER, MEMBERS) \
    MEMBER(Stat, stat, )                     \
    MEMBER(Fixed, at_least, )                \
    MEMBER(Fixed, at_most, )                 \
    MEMBER(TraitId, trait, )                 \
    MEMBER(Translated, otherwise, )
DECLARE_RECORD(Requirement, REQUIREMENT_MEMBERS);
typedef SPAN(Requirement) Requirements;
