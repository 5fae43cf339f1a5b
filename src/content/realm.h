/* Definitions of what rulers do, and of the people and Houses through whom they do it. */
#pragma once

#include "content/vocabulary.h"

#define DESIGNATION_MEMBERS(MEMBER, MEMBERS) \
    NAMED_MEMBERS(MEMBER, MEMBERS)           \
    MEMBER(Effects, effects, )               \
    MEMBERS(Fixed, favours, Profession, .min = 0, .max = 1)
DECLARE_RECORD(Designation, DESIGNATION_MEMBERS);

#define EDICT_KIND_MEMBERS(MEMBER, MEMBERS)                 \
    NAMED_MEMBERS(MEMBER, MEMBERS)                          \
    MEMBER(String, description, )                           \
    MEMBER(int32_t, points, .min = 1, .max = 8)             \
    MEMBER(Fixed, adm, .min = 0, .max = 100)                \
    MEMBER(Fixed, crowns, .min = 0, .max = 1e6)             \
    MEMBER(Fixed, crowns_per_million, .min = 0, .max = 1e3) \
    MEMBER(int32_t, preparation, .min = 1, .max = 600)      \
    MEMBER(int32_t, duration, .min = 0, .max = 600)         \
    MEMBER(Fixed, class_surcharge, .min = 0, .max = 10)     \
    MEMBER(Flag, anywhere, )                                \
    MEMBER(Requirements, requirements, )                    \
    MEMBER(Effects, effects, )                              \
    MEMBER(Outcomes, outcomes, )
DECLARE_RECORD(EdictKind, EDICT_KIND_MEMBERS);

#define PROJECT_KIND_MEMBERS(MEMBER, MEMBERS)           \
    NAMED_MEMBERS(MEMBER, MEMBERS)                      \
    MEMBER(String, description, )                       \
    MEMBER(int32_t, points, .min = 1, .max = 8)         \
    MEMBER(Fixed, crowns, .min = 0, .max = 1e6)         \
    MEMBER(Fixed, work, .min = 1, .max = 1e5)           \
    MEMBER(Fixed, class_surcharge, .min = 0, .max = 10) \
    MEMBER(Fixed, prestige, .min = 0, .max = 1e3)       \
    MEMBER(Flag, unsettled, )                           \
    MEMBER(Requirements, requirements, )                \
    MEMBER(Outcomes, outcomes, )
DECLARE_RECORD(ProjectKind, PROJECT_KIND_MEMBERS);

#define ACTION_MEMBERS(MEMBER, MEMBERS)         \
    NAMED_MEMBERS(MEMBER, MEMBERS)              \
    MEMBER(String, description, )               \
    MEMBER(String, told, )                      \
    MEMBER(String, remembered, )                \
    MEMBER(int32_t, points, .min = 1, .max = 8) \
    MEMBER(Fixed, crowns, .min = 0, .max = 1e6) \
    MEMBER(Fixed, loyalty, .min = -1, .max = 1) \
    MEMBER(Fixed, prestige, .min = -1e3, .max = 1e3)
DECLARE_RECORD(Action, ACTION_MEMBERS);

#define TRAIT_MEMBERS(MEMBER, MEMBERS) \
    NAMED_MEMBERS(MEMBER, MEMBERS)     \
    MEMBER(TraitId, opposite, )        \
    MEMBER(Effects, effects, )
DECLARE_RECORD(Trait, TRAIT_MEMBERS);

#define TRADITION_MEMBERS(MEMBER, MEMBERS) \
    NAMED_MEMBERS(MEMBER, MEMBERS)         \
    MEMBER(String, description, )          \
    MEMBER(Patches, civ_setup, )
DECLARE_RECORD(Tradition, TRADITION_MEMBERS);

#define GALE_MEMBERS(MEMBER, MEMBERS)             \
    NAMED_MEMBERS(MEMBER, MEMBERS)                \
    MEMBER(Fixed, falls_at, .min = .1, .max = .9) \
    MEMBER(int32_t, months, .min = 1, .max = 24)  \
    MEMBER(Fixed, host, .min = 0, .max = 10)      \
    MEMBER(Effects, effects, )
DECLARE_RECORD(Gale, GALE_MEMBERS);
