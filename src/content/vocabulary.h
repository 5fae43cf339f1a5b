/* The words in which content speaks to the rules: goods, troubles, effects and requirements. */
#pragma once

#include "content/clause.h"
#include "content/kinds.h"
#include "content/outcome.h"
#include "content/stat.h"

#define GOOD_CHOICES(X)      \
    X(GOOD_FOOD, "food")     \
    X(GOOD_ENERGY, "energy") \
    X(GOOD_BASIC, "basic")   \
    X(GOOD_HEAVY, "heavy")   \
    X(GOOD_RARE, "rare")
DECLARE_CHOICES(Good, GOOD_CHOICES);

/* Whether it is sorted out of ore. */
static inline bool good_is_material(Good good)
{
    return good == GOOD_BASIC || good == GOOD_HEAVY || good == GOOD_RARE;
}

/* Whether it is found in plenty only at a lode. */
static inline bool good_is_scarce(Good good)
{
    return good == GOOD_HEAVY || good == GOOD_RARE;
}

static inline Stat good_output_stat(Good good)
{
    static const Stat stats[Good_COUNT] = {
        [GOOD_FOOD] = STAT_FARMING,       [GOOD_ENERGY] = STAT_ENERGY,
        [GOOD_BASIC] = STAT_BASIC_OUTPUT, [GOOD_HEAVY] = STAT_HEAVY_OUTPUT,
        [GOOD_RARE] = STAT_RARE_OUTPUT,
    };
    return stats[good];
}

static inline Stat good_need_stat(Good good)
{
    static const Stat stats[Good_COUNT] = {
        [GOOD_FOOD] = STAT_FOOD_NEED,   [GOOD_ENERGY] = STAT_ENERGY_NEED,
        [GOOD_BASIC] = STAT_BASIC_NEED, [GOOD_HEAVY] = STAT_HEAVY_NEED,
        [GOOD_RARE] = STAT_RARE_NEED,
    };
    return stats[good];
}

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

/* A scale. */
#define INFRASTRUCTURE_CHOICES(X)                \
    X(INFRASTRUCTURE_UNINHABITED, "uninhabited") \
    X(INFRASTRUCTURE_OUTPOST, "outpost")         \
    X(INFRASTRUCTURE_TOWN, "town")               \
    X(INFRASTRUCTURE_CITY, "city")               \
    X(INFRASTRUCTURE_LARGE_CITY, "large_city")   \
    X(INFRASTRUCTURE_SUPER_CITY, "super_city")   \
    X(INFRASTRUCTURE_MEGALOPOLIS, "megalopolis")
DECLARE_CHOICES(Infrastructure, INFRASTRUCTURE_CHOICES);

/* How a vassal stands toward its liege: a scale, best first. */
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

/* What can be a world's main problem: a scale, worst last. */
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
