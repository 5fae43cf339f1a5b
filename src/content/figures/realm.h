/* The figures of what passes between Houses, and of how a game begins and ends. */
#pragma once

#include "content/aim.h"
#include "content/diet.h"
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
    MEMBER(StructureId, rigs, )                                       \
    MEMBER(DesignationId, mine, )                                     \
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
    MEMBERS(Fixed, held_lodes, Good, SHARE)                           \
    MEMBER(Fixed, wild_lodes, SHARE)                                  \
    MEMBER(int32_t, lode_luck, UP_TO(1000))                           \
    MEMBER(Fixed, traces, SHARE)                                      \
    MEMBER(Fixed, rigged_below, UP_TO(1e6))                           \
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

#define DIET_MEMBERS(MEMBER, MEMBERS)                             \
    MEMBER(int32_t, seats, .min = 20, .max = 2000)                \
    MEMBER(Fixed, world_seat, UP_TO(10000))                       \
    MEMBER(int32_t, motions_heard, .min = 1, .max = MOTION_LIMIT) \
    MEMBER(int32_t, notice_months, .min = 1, .max = 11)           \
    MEMBER(int32_t, move_points, .min = 1, .max = 8)              \
    MEMBER(Fixed, precedence, UP_TO(100))                         \
    MEMBER(int32_t, settled_months, UP_TO(600))                   \
    MEMBER(Fixed, decided, .min = .01, .max = 1)                  \
    MEMBER(Fixed, inertia, SIGNED_SHARE)                          \
    MEMBER(Fixed, clutter, SIGNED_SHARE)                          \
    MEMBER(Fixed, mover_regard, UP_TO(10))                        \
    MEMBER(Fixed, mover_standing, UP_TO(1))                       \
    MEMBER(Fixed, contender, SIGNED_SHARE)                        \
    MEMBER(Fixed, following, UP_TO(10))                           \
    MEMBER(Fixed, following_above, SHARE)                         \
    MEMBER(Fixed, subject_regard, UP_TO(10))                      \
    MEMBER(Fixed, overmighty, UP_TO(10))                          \
    MEMBERS(Fixed, kinds, MotionKind, SIGNED_SHARE)               \
    MEMBER(Fixed, fellow_claimant, SIGNED_SHARE)                  \
    MEMBER(Fixed, stake, UP_TO(1000))                             \
    MEMBER(Fixed, vote_price, UP_TO(1000))                        \
    MEMBER(Fixed, thanks, SHARE)                                  \
    MEMBER(Fixed, reproach, SIGNED_SHARE)                         \
    MEMBER(int32_t, urge_points, .min = 1, .max = 8)              \
    MEMBER(Fixed, argument, SHARE)                                \
    MEMBER(Fixed, eloquence, SHARE)                               \
    MEMBER(Fixed, home_truth, UP_TO(10))                          \
    MEMBER(Fixed, least_favour, SHARE)                            \
    MEMBER(Fixed, favour, UP_TO(100))                             \
    MEMBER(Fixed, secret, UP_TO(2))                               \
    MEMBER(Fixed, least_threat, SHARE)                            \
    MEMBER(Fixed, threat, UP_TO(10))                              \
    MEMBER(Fixed, coerced, SIGNED_SHARE)                          \
    MEMBER(int32_t, offence_months, .min = 1, .max = 600)         \
    MEMBER(int32_t, outlaw_months, .min = 1, .max = 600)          \
    MEMBER(Fixed, outlaw_regard, SIGNED_SHARE)                    \
    MEMBER(int32_t, grace_months, .min = 1, .max = 11)            \
    MEMBER(int32_t, warden_months, .min = 1, .max = 600)          \
    MEMBER(Fixed, warden_dues, UP_TO(100))                        \
    MEMBER(Fixed, warden_host, UP_TO(10))                         \
    MEMBER(Fixed, warded_host, UP_TO(10))                         \
    MEMBER(Fixed, standing_fading, SHARE)                         \
    MEMBER(Fixed, standing_regard, UP_TO(.01))                    \
    MEMBER(Fixed, standing_power, UP_TO(.009))                    \
    MEMBER(Fixed, carried, UP_TO(100))                            \
    MEMBER(Fixed, contested, .min = .01, .max = 1)                \
    MEMBER(Fixed, defeated, .min = -100, .max = 0)                \
    MEMBER(Fixed, censured, .min = -100, .max = 0)                \
    MEMBER(Fixed, shamed, .min = -100, .max = 0)                  \
    MEMBER(Fixed, warded, UP_TO(100))                             \
    MEMBER(Fixed, defied, .min = -100, .max = 0)                  \
    MEMBER(Fixed, defying, .min = -100, .max = 0)                 \
    MEMBER(int32_t, defy_points, .min = 1, .max = 8)              \
    MEMBER(Fixed, candidacy, .min = .02, .max = 1)                \
    MEMBER(Fixed, aloofness, SIGNED_SHARE)                        \
    MEMBER(Fixed, unspoken_for, SHARE)                            \
    MEMBER(Fixed, crown_regard, UP_TO(10))                        \
    MEMBER(Fixed, crown_loyalty, UP_TO(10))                       \
    MEMBER(Fixed, crown_standing, UP_TO(1))                       \
    MEMBER(Fixed, crown_love, UP_TO(10))                          \
    MEMBER(Fixed, crown_dread, UP_TO(10))                         \
    MEMBER(Fixed, crown_record, UP_TO(1))                         \
    MEMBER(int32_t, record_years, .min = 1, .max = 100)           \
    MEMBER(Fixed, momentum, UP_TO(10))                            \
    MEMBER(int32_t, campaign_months, .min = 1, .max = 1200)       \
    MEMBER(Fixed, most_leaning, SHARE)                            \
    MEMBER(Fixed, leaning_pace, SHARE)                            \
    MEMBER(Fixed, calling_lead, SHARE)
DECLARE_RECORD(Diet, DIET_MEMBERS);

#define AIMS_MEMBERS(MEMBER, MEMBERS)                   \
    MEMBER(int32_t, most, .min = 1, .max = AIM_LIMIT)   \
    MEMBER(int32_t, offered, .min = 1, .max = 8)        \
    MEMBER(int32_t, offer_months, .min = 1, .max = 120) \
    MEMBER(int32_t, rest_months, .min = 1, .max = 1200) \
    MEMBER(int32_t, least_months, UP_TO(60))            \
    MEMBER(int32_t, points, UP_TO(8))                   \
    MEMBER(Fixed, failure, UP_TO(10))
DECLARE_RECORD(Aims, AIMS_MEMBERS);

#define COMMERCE_MEMBERS(MEMBER, MEMBERS)                  \
    MEMBER(Fixed, price_pace, SHARE)                       \
    MEMBER(Fixed, supply_swing, UP_TO(.9))                 \
    MEMBER(Fixed, stores_swing, UP_TO(.9))                 \
    MEMBER(Fixed, dearth_price, UP_TO(10))                 \
    MEMBER(Fixed, bidding, SHARE)                          \
    MEMBER(Fixed, range, .min = 1, .max = 1e4)             \
    MEMBER(int32_t, terms_points, .min = 1, .max = 8)      \
    MEMBER(Fixed, tariff, SHARE)                           \
    MEMBER(Fixed, tariff_regard, SIGNED_SHARE)             \
    MEMBER(Fixed, embargo_regard, SIGNED_SHARE)            \
    MEMBER(int32_t, renewal_months, UP_TO(600))            \
    MEMBER(int32_t, ransom_months, .max = 1200)            \
    MEMBER(Fixed, ransom, SHARE)                           \
    MEMBER(Fixed, relief, UP_TO(100))                      \
    MEMBER(Fixed, leverage, SHARE)                         \
    MEMBER(int32_t, charter_months, .min = 1, .max = 1200) \
    MEMBER(Fixed, charter_share, SHARE)                    \
    MEMBER(Fixed, unseen_profit, UP_TO(10))                \
    MEMBER(Fixed, monopoly_share, SHARE)                   \
    MEMBER(Fixed, investment, SHARE)                       \
    MEMBER(Fixed, charter_power, UP_TO(1000))              \
    MEMBER(Fixed, monopoly_power, UP_TO(1000))             \
    MEMBER(Fixed, power_per_crown, UP_TO(100))             \
    MEMBER(Fixed, charter_regard, SIGNED_SHARE)            \
    MEMBER(Fixed, monopoly_envy, SIGNED_SHARE)
DECLARE_RECORD(Commerce, COMMERCE_MEMBERS);
