/* Definitions of what rulers do on their worlds, and of Gales. */
#pragma once

#include "content/vocabulary.h"

#define DESIGNATION_MEMBERS(MEMBER, MEMBERS) \
    LOCKABLE_MEMBERS(MEMBER, MEMBERS)        \
    MEMBER(Requirements, requirements, )     \
    MEMBER(Effects, effects, )               \
    MEMBERS(Fixed, favours, Profession, .min = 0, .max = .5)
DECLARE_RECORD(Designation, DESIGNATION_MEMBERS);

#define STRUCTURE_MEMBERS(MEMBER, MEMBERS)      \
    LOCKABLE_MEMBERS(MEMBER, MEMBERS)           \
    MEMBER(Fixed, cost, .min = 0, .max = 1e6)   \
    MEMBER(Fixed, upkeep, .min = 0, .max = 1e3) \
    MEMBER(Flag, orbital, )                     \
    MEMBER(Flag, hub, )                         \
    MEMBER(PlanetTypeId, makes, )               \
    MEMBER(Troubles, remedies, )                \
    MEMBER(Requirements, requirements, )        \
    MEMBER(Effects, effects, )
DECLARE_RECORD(Structure, STRUCTURE_MEMBERS);

/* The planets that an edict may name. One that is not for the domain covers the whole system. */
#define REACH_CHOICES(X) X(REACH_DOMAIN, "domain") X(REACH_WILDS, "wilds") X(REACH_ABROAD, "abroad")
DECLARE_CHOICES(Reach, REACH_CHOICES);

#define TOPIC_CHOICES(X)              \
    X(TOPIC_RELIEF, "relief")         \
    X(TOPIC_PEOPLE, "people")         \
    X(TOPIC_MONEY, "money")           \
    X(TOPIC_TRADE, "trade")           \
    X(TOPIC_WORKS, "works")           \
    X(TOPIC_ORDER, "order")           \
    X(TOPIC_GOVERNMENT, "government") \
    X(TOPIC_SURVEY, "survey")
DECLARE_CHOICES(Topic, TOPIC_CHOICES);

#define EDICT_KIND_MEMBERS(MEMBER, MEMBERS)                 \
    LOCKABLE_MEMBERS(MEMBER, MEMBERS)                       \
    MEMBER(Topic, topic, )                                  \
    MEMBER(int32_t, points, .min = 1, .max = 8)             \
    MEMBER(Fixed, adm, .min = 0, .max = 100)                \
    MEMBER(Fixed, crowns, .min = 0, .max = 1e6)             \
    MEMBER(Fixed, crowns_per_million, .min = 0, .max = 1e3) \
    MEMBER(int32_t, preparation, .min = 1, .max = 600)      \
    MEMBER(int32_t, duration, .min = 0, .max = 600)         \
    MEMBER(Fixed, class_surcharge, .min = 0, .max = 10)     \
    MEMBER(Reach, reach, )                                  \
    MEMBER(EdictKindId, excludes, )                         \
    MEMBER(Troubles, remedies, )                            \
    MEMBER(Flag, routine, )                                 \
    MEMBER(Requirements, requirements, )                    \
    MEMBER(Effects, effects, )                              \
    MEMBER(Outcomes, outcomes, )                            \
    MEMBER(Outcomes, monthly, )
DECLARE_RECORD(EdictKind, EDICT_KIND_MEMBERS);

typedef SPAN(EdictKindId) EdictKindIds;

#define PROJECT_KIND_MEMBERS(MEMBER, MEMBERS)             \
    LOCKABLE_MEMBERS(MEMBER, MEMBERS)                     \
    MEMBER(int32_t, points, .min = 1, .max = 8)           \
    MEMBER(Fixed, crowns, .min = 0, .max = 1e6)           \
    MEMBER(Fixed, work, .min = 1, .max = 1e5)             \
    MEMBERS(Fixed, materials, Good, .min = 0, .max = 1e5) \
    MEMBER(Fixed, class_surcharge, .min = 0, .max = 10)   \
    MEMBER(Fixed, prestige, .min = 0, .max = 1e3)         \
    MEMBER(Flag, unsettled, )                             \
    MEMBER(Troubles, remedies, )                          \
    MEMBER(Requirements, requirements, )                  \
    MEMBER(Outcomes, outcomes, )
DECLARE_RECORD(ProjectKind, PROJECT_KIND_MEMBERS);

#define FIND_MEMBERS(MEMBER, MEMBERS)            \
    NAMED_MEMBERS(MEMBER, MEMBERS)               \
    MEMBER(Translated, sign, )                   \
    MEMBER(Translated, told, )                   \
    MEMBER(Fixed, chance, .min = 0, .max = 1)    \
    MEMBER(StarClassId, star, )                  \
    MEMBER(Flag, cradle, )                       \
    MEMBER(Requirements, requirements, )         \
    MEMBER(Fixed, danger, .min = 0, .max = 1)    \
    MEMBER(Fixed, people, .min = 0, .max = 1000) \
    MEMBER(Flag, bearing, )                      \
    MEMBER(Outcomes, outcomes, )                 \
    MEMBER(Outcomes, mishaps, )                  \
    MEMBER(Effects, effects, )
DECLARE_RECORD(Find, FIND_MEMBERS);

#define GALE_MEMBERS(MEMBER, MEMBERS)             \
    NAMED_MEMBERS(MEMBER, MEMBERS)                \
    MEMBER(Fixed, falls_at, .min = .1, .max = .9) \
    MEMBER(int32_t, months, .min = 1, .max = 24)  \
    MEMBER(Fixed, depth, .min = 0, .max = 1)      \
    MEMBER(Fixed, host, .min = 0, .max = 10)      \
    MEMBER(Fixed, wear, .min = 0, .max = 100)     \
    MEMBER(Effects, effects, )
DECLARE_RECORD(Gale, GALE_MEMBERS);
