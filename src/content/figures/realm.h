/* The figures of what passes between Houses, and of how a game begins and ends. */
#pragma once

#include "content/figures/bounds.h"
#include "content/vocabulary.h"

#define DIPLOMACY_MEMBERS(MEMBER, MEMBERS)                \
    MEMBERS(Fixed, clauses, ClauseKind, UP_TO(1000))      \
    MEMBER(int32_t, offer_points, .min = 1, .max = 8)     \
    MEMBER(Fixed, caution, .min = -1000, .max = 1000)     \
    MEMBER(Fixed, regard, UP_TO(1000))                    \
    MEMBER(Fixed, point_price, .min = 1, .max = 1000)     \
    MEMBER(Fixed, point_price_per_power, UP_TO(100))      \
    MEMBER(Fixed, gratitude, UP_TO(.1))                   \
    MEMBER(Fixed, rebuffed, SIGNED_SHARE)                 \
    MEMBER(int32_t, reply_months, .min = 1, .max = 12)    \
    MEMBER(int32_t, pact_months, .min = 1, .max = 1200)   \
    MEMBER(int32_t, truce_months, .min = 1, .max = 1200)  \
    MEMBER(Fixed, trade_bonus, SHARE)                     \
    MEMBER(Fixed, protected_defence, SHARE)               \
    MEMBER(Fixed, unprotected, SIGNED_SHARE)              \
    MEMBER(int32_t, promise_months, .min = 1, .max = 120) \
    MEMBER(Fixed, promised, SIGNED_SHARE)                 \
    MEMBER(Fixed, broken, SIGNED_SHARE)                   \
    MEMBER(Fixed, faithless, SIGNED_SHARE)                \
    MEMBER(int32_t, attack_points, .min = 1, .max = 8)    \
    MEMBER(Fixed, attack_price, UP_TO(1000))              \
    MEMBER(Fixed, allied_share, SHARE)                    \
    MEMBER(Fixed, levies_abroad, SHARE)                   \
    MEMBER(Fixed, aggression, SIGNED_SHARE)               \
    MEMBER(Fixed, conquered, SIGNED_SHARE)                \
    MEMBER(Fixed, victory_fear, SHARE)
DECLARE_RECORD(Diplomacy, DIPLOMACY_MEMBERS);

#define FOUNDING_MEMBERS(MEMBER, MEMBERS)                       \
    MEMBER(Fixed, imperial_worlds, UP_TO(.1))                   \
    MEMBER(Fixed, great_houses, UP_TO(.05))                     \
    MEMBER(Fixed, minor_houses, UP_TO(.05))                     \
    MEMBER(StructureId, hub, )                                  \
    MEMBER(int32_t, great_holdings, .min = 1, .max = 6)         \
    MEMBER(int32_t, rival_holdings, .min = 1, .max = 4)         \
    MEMBER(int32_t, least_members, .min = 3, .max = 30)         \
    MEMBER(Fixed, treasury, UP_TO(1e6))                         \
    MEMBER(Fixed, goodwill, SIGNED_SHARE)                       \
    MEMBERS(Fixed, head_start, Difficulty, .min = -1, .max = 4) \
    MEMBERS(Fixed, welcome, Difficulty, SIGNED_SHARE)           \
    MEMBERS(Fixed, boldness, Difficulty, .min = -.9, .max = 4)  \
    MEMBER(String, imperial_name, )                             \
    MEMBER(Rgb, imperial_color, )                               \
    MEMBER(EmblemId, imperial_emblem, )                         \
    MEMBER(Strings, house_names, .min = 8)                      \
    MEMBER(Strings, house_endings, .min = 1)                    \
    MEMBER(Strings, women, .min = 8)                            \
    MEMBER(Strings, men, .min = 8)
DECLARE_RECORD(Founding, FOUNDING_MEMBERS);
