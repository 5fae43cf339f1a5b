/* The figures of what passes between Houses, and of how a game begins and ends. */
#pragma once

#include "content/figures/bounds.h"
#include "content/vocabulary.h"

#define DIPLOMACY_MEMBERS(MEMBER, MEMBERS)                  \
    MEMBERS(Fixed, clauses, ClauseKind, UP_TO(1000))        \
    MEMBER(int32_t, offer_points, .min = 1, .max = 8)       \
    MEMBER(Fixed, caution, .min = -1000, .max = 1000)       \
    MEMBER(Fixed, regard, UP_TO(1000))                      \
    MEMBER(Fixed, point_price, .min = 1, .max = 1000)       \
    MEMBER(Fixed, point_price_per_power, UP_TO(100))        \
    MEMBER(Fixed, gratitude, UP_TO(.1))                     \
    MEMBER(Fixed, most_gratitude, SHARE)                    \
    MEMBER(Fixed, rebuffed, SIGNED_SHARE)                   \
    MEMBER(int32_t, reply_months, .min = 1, .max = 12)      \
    MEMBER(int32_t, pact_months, .min = 1, .max = 1200)     \
    MEMBER(int32_t, truce_months, .min = 1, .max = 1200)    \
    MEMBER(int32_t, oath_months, UP_TO(1200))               \
    MEMBER(int32_t, tenure_months, .max = 1200)             \
    MEMBER(int32_t, first_oath_months, UP_TO(1200))         \
    MEMBER(int32_t, forced_oath_months, UP_TO(1200))        \
    MEMBER(int32_t, petition_months, .min = 1, .max = 1200) \
    MEMBER(Fixed, petition_refused, SIGNED_SHARE)           \
    MEMBER(Fixed, demanded, SIGNED_SHARE)                   \
    MEMBER(int32_t, affront_months, .min = 1, .max = 120)   \
    MEMBER(Fixed, empty_threat, SHARE)                      \
    MEMBER(Fixed, trade_bonus, SHARE)                       \
    MEMBER(int32_t, trade_partners, UP_TO(20))              \
    MEMBER(Fixed, protected_defence, SHARE)                 \
    MEMBER(Fixed, unprotected, SIGNED_SHARE)                \
    MEMBER(int32_t, promise_months, .min = 1, .max = 120)   \
    MEMBER(int32_t, promise_notice, .min = 1, .max = 12)    \
    MEMBER(Fixed, promised, SIGNED_SHARE)                   \
    MEMBER(Fixed, broken, SIGNED_SHARE)                     \
    MEMBER(Fixed, faithless, SIGNED_SHARE)                  \
    MEMBER(Fixed, distraint, SHARE)                         \
    MEMBER(Fixed, reputation, SHARE)                        \
    MEMBER(Fixed, reputation_pace, SHARE)                   \
    MEMBER(Fixed, word_broken, SHARE)                       \
    MEMBER(Fixed, word_kept, UP_TO(10))                     \
    MEMBER(Fixed, ill_repute, SHARE)                        \
    MEMBER(int32_t, attack_points, .min = 1, .max = 8)      \
    MEMBER(Fixed, attack_price, UP_TO(1000))                \
    MEMBER(Fixed, allied_share, SHARE)                      \
    MEMBER(Fixed, coalition_share, SHARE)                   \
    MEMBER(Fixed, levies_abroad, SHARE)                     \
    MEMBER(Fixed, levies_with_cause, SHARE)                 \
    MEMBER(Fixed, cause_excuses, SHARE)                     \
    MEMBER(int32_t, most_wars, .min = 1, .max = 20)         \
    MEMBER(Fixed, oath_war_below, UP_TO(10))                \
    MEMBER(Fixed, throne_war_below, UP_TO(1000))            \
    MEMBER(Fixed, open_claims, SHARE)                       \
    MEMBER(Fixed, great_war_price, UP_TO(100))              \
    MEMBER(Fixed, aggression, SIGNED_SHARE)                 \
    MEMBER(Fixed, poaching, UP_TO(10))                      \
    MEMBER(Fixed, conquered, SIGNED_SHARE)                  \
    MEMBER(Fixed, victory_fear, SHARE)                      \
    MEMBER(Fixed, defeat_goodwill, SIGNED_SHARE)            \
    MEMBER(Fixed, bombing_fear, UP_TO(10))
DECLARE_RECORD(Diplomacy, DIPLOMACY_MEMBERS);

#define FOUNDING_MEMBERS(MEMBER, MEMBERS)                             \
    MEMBER(Fixed, imperial_worlds, UP_TO(.1))                         \
    MEMBER(Fixed, great_houses, UP_TO(.05))                           \
    MEMBER(Fixed, minor_houses, UP_TO(.05))                           \
    MEMBER(int32_t, least_imperial_worlds, .min = 1, .max = 10)       \
    MEMBER(int32_t, most_imperial_worlds, .min = 1, .max = 1000)      \
    MEMBER(int32_t, systems_per_imperial_world, .min = 3, .max = 100) \
    MEMBER(int32_t, least_great_houses, UP_TO(6))                     \
    MEMBER(int32_t, landless_every, .min = 1, .max = 100)             \
    MEMBER(StructureId, hub, )                                        \
    MEMBER(int32_t, great_holdings, .min = 1, .max = 6)               \
    MEMBER(int32_t, rival_holdings, .min = 1, .max = 4)               \
    MEMBER(int32_t, rival_vassals, UP_TO(6))                          \
    MEMBER(Fixed, least_pretender, SHARE)                             \
    MEMBER(Fixed, most_pretender, SHARE)                              \
    MEMBER(Fixed, pretender_depth, SHARE)                             \
    MEMBER(TraitId, pretenders_ambition, )                            \
    MEMBER(Fixed, first_truce, SHARE)                                 \
    MEMBER(int32_t, span, .min = 9, .max = 1000)                      \
    MEMBER(Fixed, old_claims, SHARE)                                  \
    MEMBER(Fixed, childless, SHARE)                                   \
    MEMBER(int32_t, imperial_lead, UP_TO(10))                         \
    MEMBER(int32_t, capital_bio, .min = 1, .max = 100)                \
    MEMBER(int32_t, decent_bio, .min = 1, .max = 100)                 \
    MEMBER(int32_t, holding_choices, .min = 1, .max = 100)            \
    MEMBER(int32_t, vassal_viceroy_every, .min = 1, .max = 100)       \
    MEMBER(int32_t, least_members, .min = 3, .max = 30)               \
    MEMBER(Fixed, treasury, UP_TO(1e6))                               \
    MEMBER(Fixed, goodwill, SIGNED_SHARE)                             \
    MEMBER(int32_t, young_head_age, .min = 18, .max = 60)             \
    MEMBER(int32_t, young_head_age_spread, UP_TO(40))                 \
    MEMBER(int32_t, old_head_age, .min = 18, .max = 60)               \
    MEMBER(int32_t, old_head_age_spread, UP_TO(40))                   \
    MEMBER(int32_t, children, UP_TO(10))                              \
    MEMBER(int32_t, parent_age, .min = 16, .max = 40)                 \
    MEMBER(int32_t, parent_age_spread, UP_TO(20))                     \
    MEMBER(int32_t, kin_age, .min = 18, .max = 60)                    \
    MEMBER(int32_t, kin_age_spread, UP_TO(40))                        \
    MEMBER(int32_t, past_years, UP_TO(20))                            \
    MEMBER(Fixed, past_quarrels, UP_TO(10))                           \
    MEMBER(int32_t, ruler_budget, .min = 1, .max = 100)               \
    MEMBER(int32_t, youngest_ruler, .min = 18, .max = 34)             \
    MEMBER(int32_t, oldest_ruler, .min = 36, .max = 90)               \
    MEMBER(int32_t, youth_below, UP_TO(100))                          \
    MEMBER(int32_t, years_per_point, .min = 1, .max = 100)            \
    MEMBERS(Fixed, head_start, Difficulty, .min = -1, .max = 4)       \
    MEMBERS(Fixed, welcome, Difficulty, SIGNED_SHARE)                 \
    MEMBERS(Fixed, boldness, Difficulty, .min = -.9, .max = 4)        \
    MEMBER(String, imperial_name, )                                   \
    MEMBER(Rgb, imperial_color, )                                     \
    MEMBER(EmblemId, imperial_emblem, )                               \
    MEMBER(Strings, house_names, .min = 8)                            \
    MEMBER(Strings, house_endings, .min = 1)                          \
    MEMBER(Strings, women, .min = 8)                                  \
    MEMBER(Strings, men, .min = 8)
DECLARE_RECORD(Founding, FOUNDING_MEMBERS);

#define BARGAINING_MEMBERS(MEMBER, MEMBERS)            \
    MEMBER(int32_t, horizon, .min = 1, .max = 1200)    \
    MEMBER(Fixed, income_per_million, UP_TO(100))      \
    MEMBER(Fixed, least_coffers, .min = 1, .max = 1e6) \
    MEMBER(Fixed, saving, SHARE)                       \
    MEMBER(int32_t, saving_months, UP_TO(1200))        \
    MEMBER(Fixed, safe_debt, UP_TO(.99))               \
    MEMBER(Fixed, overreach, UP_TO(100))               \
    MEMBER(Fixed, world, UP_TO(1000))                  \
    MEMBER(Fixed, world_given, .min = 1, .max = 100)   \
    MEMBER(Fixed, first_world, UP_TO(10))              \
    MEMBER(Fixed, claimed_world, UP_TO(10))            \
    MEMBER(Fixed, levy_per_strength, UP_TO(1000))      \
    MEMBER(Fixed, vassal, UP_TO(1000))                 \
    MEMBER(Fixed, vassal_lost, .min = 1, .max = 100)   \
    MEMBER(Fixed, oath, UP_TO(1000))                   \
    MEMBER(Fixed, least_bond, SHARE)                   \
    MEMBER(Fixed, crown, UP_TO(1000))                  \
    MEMBER(Fixed, crown_strength, UP_TO(100))          \
    MEMBER(Fixed, shelter, SHARE)                      \
    MEMBER(Fixed, freedom, UP_TO(1000))                \
    MEMBER(Fixed, broken_word, UP_TO(1000))            \
    MEMBER(Fixed, votes, UP_TO(1000))                  \
    MEMBER(Fixed, votes_loyalty, UP_TO(100))           \
    MEMBER(Fixed, votes_hope, UP_TO(1000))             \
    MEMBER(Fixed, votes_taken, UP_TO(1000))            \
    MEMBER(Fixed, leader, UP_TO(100))                  \
    MEMBER(Fixed, war, UP_TO(1000))                    \
    MEMBER(Fixed, throne, UP_TO(1000))                 \
    MEMBER(Fixed, forgone, SHARE)                      \
    MEMBER(Fixed, quitclaim, SHARE)                    \
    MEMBER(Fixed, alliance, UP_TO(1000))               \
    MEMBER(Fixed, entanglement, UP_TO(1000))           \
    MEMBER(Fixed, trade, SHARE)                        \
    MEMBER(Fixed, petition, UP_TO(1000))               \
    MEMBER(Fixed, foreign_secret, SHARE)
DECLARE_RECORD(Bargaining, BARGAINING_MEMBERS);

#define SETTLEMENT_MEMBERS(MEMBER, MEMBERS)         \
    MEMBER(Fixed, filled, .min = .01, .max = 1)     \
    MEMBER(Fixed, filled_spread, SHARE)             \
    MEMBER(int32_t, easy_bio, .min = 1, .max = 100) \
    MEMBER(Fixed, hardest, .min = .01, .max = 1)    \
    MEMBER(Fixed, capital_filled, SHARE)            \
    MEMBER(Fixed, fullness, .min = .1, .max = 2)    \
    MEMBER(Fixed, fullness_spread, SHARE)           \
    MEMBER(Fixed, undesignated, SHARE)              \
    MEMBER(Fixed, extra_stores, UP_TO(24))          \
    MEMBER(Fixed, cash, UP_TO(10))
DECLARE_RECORD(Settlement, SETTLEMENT_MEMBERS);

#define ENDINGS_MEMBERS(MEMBER, MEMBERS)                   \
    MEMBER(int32_t, landless_months, .min = 3, .max = 120) \
    MEMBER(int32_t, endured_score, UP_TO(100))             \
    MEMBER(int32_t, won_score, UP_TO(100))                 \
    MEMBER(int32_t, holding_months, UP_TO(1200))
DECLARE_RECORD(Endings, ENDINGS_MEMBERS);
