/* The figures that the rules use: one object of each, in assets/base/figures. */
#pragma once

#include "content/cosmos.h"
#include "content/research.h"
#include "content/style.h"
#include "content/vocabulary.h"
#include "content/war.h"

#define SHARE .min = 0, .max = 1
#define SIGNED_SHARE .min = -1, .max = 1
#define UP_TO(most) .min = 0, .max = (most)

#define ECONOMY_MEMBERS(MEMBER, MEMBERS)                   \
    MEMBERS(Fixed, yields, Profession, UP_TO(1000))        \
    MEMBERS(Fixed, wages, Profession, UP_TO(1000))         \
    MEMBER(Fixed, wage_swing, SHARE)                       \
    MEMBERS(Fixed, needs, Good, UP_TO(1000))               \
    MEMBERS(Fixed, inputs, Good, UP_TO(1000))              \
    MEMBERS(Fixed, ore_mix, Good, SHARE)                   \
    MEMBER(Fixed, posts_per_level, .min = .1, .max = 1000) \
    MEMBER(Fixed, cottage_posts, .min = .1, .max = 1000)   \
    MEMBER(Fixed, barren_fertility, .min = .01, .max = 1)  \
    MEMBER(Fixed, strike_loss, SHARE)                      \
    MEMBER(Fixed, blackout_loss, SHARE)                    \
    MEMBERS(Fixed, prices, Good, UP_TO(1000))              \
    MEMBER(Fixed, reserve_months, UP_TO(24))               \
    MEMBER(Fixed, store_months, UP_TO(120))                \
    MEMBER(Fixed, convoys, UP_TO(10))                      \
    MEMBER(Fixed, convoy_speed, .min = 1, .max = 1e4)      \
    MEMBER(Fixed, toll, SHARE)                             \
    MEMBER(Fixed, smuggling, SHARE)
DECLARE_RECORD(Economy, ECONOMY_MEMBERS);

#define WORKS_MEMBERS(MEMBER, MEMBERS)                               \
    MEMBER(Fixed, base_points, UP_TO(1000))                          \
    MEMBER(Fixed, infrastructure_share, SHARE)                       \
    MEMBER(Fixed, arms_share, SHARE)                                 \
    MEMBERS(Fixed, housing, Infrastructure, UP_TO(10000))            \
    MEMBER(Fixed, least_room, SHARE)                                 \
    MEMBER(Fixed, works_per_million, .min = .01, .max = 1000)        \
    MEMBER(Fixed, build_above, SHARE)                                \
    MEMBER(Fixed, decay, SHARE)                                      \
    MEMBER(Fixed, level_cost, .min = 1, .max = 1e6)                  \
    MEMBER(Fixed, development_per_class, UP_TO(100))                 \
    MEMBER(Fixed, learning_bonus, UP_TO(10))                         \
    MEMBER(Fixed, learning_midpoint, .min = 1, .max = 1e9)           \
    MEMBER(int32_t, structures, UP_TO(8))                            \
    MEMBER(Fixed, troop_cost, .min = .1, .max = 1e6)                 \
    MEMBER(Fixed, troop_wastage, .min = .001, .max = 1)              \
    MEMBER(Fixed, troop_defence, SHARE)                              \
    MEMBERS(Fixed, tectonic_cost, Tectonics, .min = .1, .max = 10)   \
    MEMBERS(Fixed, tectonic_upkeep, Tectonics, .min = .1, .max = 10) \
    MEMBERS(Fixed, quakes, Tectonics, SHARE)                         \
    MEMBER(Fixed, quake_deaths, UP_TO(.5))                           \
    MEMBER(Fixed, quake_goodwill, SIGNED_SHARE)
DECLARE_RECORD(Works, WORKS_MEMBERS);

#define FINANCE_MEMBERS(MEMBER, MEMBERS)         \
    MEMBER(Fixed, income_tax, SHARE)             \
    MEMBER(Fixed, corporate_tax, SHARE)          \
    MEMBER(Fixed, tax_ceiling, SHARE)            \
    MEMBER(Fixed, capital_flight, UP_TO(10))     \
    MEMBER(Fixed, point_value, UP_TO(1000))      \
    MEMBER(Fixed, arms_price, UP_TO(1000))       \
    MEMBER(Fixed, services, UP_TO(1000))         \
    MEMBER(Fixed, upkeep_per_level, UP_TO(1000)) \
    MEMBER(Fixed, dues, SHARE)                   \
    MEMBER(Fixed, province_share, SHARE)         \
    MEMBER(Fixed, cash_months, UP_TO(120))       \
    MEMBER(Fixed, province_reserve, UP_TO(1e6))  \
    MEMBER(Fixed, contractor_share, SHARE)       \
    MEMBER(Fixed, contractor_price, .min = .01, .max = 1000)
DECLARE_RECORD(Finance, FINANCE_MEMBERS);

#define GOVERNMENT_MEMBERS(MEMBER, MEMBERS)             \
    MEMBERS(Fixed, least_staff, Profession, UP_TO(.14)) \
    MEMBERS(Fixed, most_staff, Profession, SHARE)       \
    MEMBER(Fixed, margin, .min = 1, .max = 3)           \
    MEMBER(Fixed, foresight, .min = 1, .max = 3)        \
    MEMBER(Fixed, retraining, SHARE)                    \
    MEMBER(Fixed, base_adm, UP_TO(100))                 \
    MEMBER(Fixed, seat_adm, UP_TO(100))                 \
    MEMBER(Fixed, capital_adm, UP_TO(100))              \
    MEMBER(Fixed, adm_per_skill, UP_TO(10))             \
    MEMBER(Fixed, system_loan, .min = 1, .max = 100)    \
    MEMBER(Fixed, province_loan, .min = 1, .max = 100)  \
    MEMBER(Fixed, capital_loan, .min = 1, .max = 100)   \
    MEMBER(Fixed, pace_per_skill, UP_TO(.15))           \
    MEMBER(Fixed, pace_per_power, UP_TO(1))             \
    MEMBER(Fixed, pace_by_loyalty, UP_TO(1))            \
    MEMBER(Fixed, in_person, SHARE)                     \
    MEMBER(int32_t, spare_adm, UP_TO(100))              \
    MEMBER(int32_t, whim_months, UP_TO(600))            \
    MEMBER(int32_t, overruled_months, UP_TO(600))       \
    MEMBER(Fixed, defiance_gap, .min = .01, .max = 1)
DECLARE_RECORD(Government, GOVERNMENT_MEMBERS);

#define PEOPLE_MEMBERS(MEMBER, MEMBERS)                   \
    MEMBER(Fixed, births, UP_TO(.1))                      \
    MEMBER(Fixed, deaths, UP_TO(.1))                      \
    MEMBER(Fixed, starvation, UP_TO(.5))                  \
    MEMBER(Fixed, crowded_deaths, UP_TO(.5))              \
    MEMBER(Fixed, migration, UP_TO(.5))                   \
    MEMBER(Fixed, inertia, SHARE)                         \
    MEMBER(Fixed, distance_deters, SHARE)                 \
    MEMBER(Fixed, intake, SHARE)                          \
    MEMBER(Fixed, newcomers, UP_TO(10))                   \
    MEMBER(Fixed, newcomers_fading, SHARE)                \
    MEMBER(Fixed, open_land, SHARE)                       \
    MEMBER(Fixed, hostility, SIGNED_SHARE)                \
    MEMBER(int32_t, hostile_below, .min = 1, .max = 100)  \
    MEMBER(Fixed, isolation, SIGNED_SHARE)                \
    MEMBER(Fixed, base_support, SHARE)                    \
    MEMBER(Fixed, opinion_pace, SHARE)                    \
    MEMBER(Fixed, hunger, SIGNED_SHARE)                   \
    MEMBER(Fixed, blackouts, SIGNED_SHARE)                \
    MEMBER(Fixed, decay, SIGNED_SHARE)                    \
    MEMBER(Fixed, crowding, SIGNED_SHARE)                 \
    MEMBER(Fixed, unemployment, SIGNED_SHARE)             \
    MEMBER(Fixed, arrears, SIGNED_SHARE)                  \
    MEMBER(Fixed, taxes, SIGNED_SHARE)                    \
    MEMBER(Fixed, fair_tax, SHARE)                        \
    MEMBER(Fixed, wages, SIGNED_SHARE)                    \
    MEMBER(Fixed, fair_wage, .min = .01, .max = 1000)     \
    MEMBER(Fixed, climate, SIGNED_SHARE)                  \
    MEMBER(Fixed, charm, SIGNED_SHARE)                    \
    MEMBER(Fixed, remoteness, SIGNED_SHARE)               \
    MEMBER(Fixed, remote_beyond, .min = 1, .max = 1e4)    \
    MEMBER(Fixed, presence, SIGNED_SHARE)                 \
    MEMBER(Fixed, awe, SIGNED_SHARE)                      \
    MEMBER(Fixed, dread, SIGNED_SHARE)                    \
    MEMBER(Fixed, neglect, SIGNED_SHARE)                  \
    MEMBER(int32_t, patience, UP_TO(600))                 \
    MEMBER(int32_t, neglect_months, .min = 1, .max = 600) \
    MEMBER(Fixed, goodwill_fading, SHARE)                 \
    MEMBER(Fixed, goodwill_limit, SHARE)                  \
    MEMBER(Fixed, cohort_spread, SHARE)                   \
    MEMBER(Fixed, base_unrest, SHARE)                     \
    MEMBER(Fixed, restless_below, SHARE)                  \
    MEMBER(Fixed, restlessness, UP_TO(10))                \
    MEMBER(Fixed, hungry_unrest, UP_TO(10))               \
    MEMBER(Fixed, famine_above, SHARE)                    \
    MEMBER(Fixed, riots_above, SHARE)                     \
    MEMBER(Fixed, rising_above, SHARE)                    \
    MEMBER(int32_t, rising_months, .min = 4, .max = 120)
DECLARE_RECORD(People, PEOPLE_MEMBERS);

#define COURT_MEMBERS(MEMBER, MEMBERS)                      \
    MEMBER(int32_t, action_points, .min = 1, .max = 20)     \
    MEMBER(int32_t, carried_points, UP_TO(20))              \
    MEMBER(int32_t, appoint_points, .min = 1, .max = 8)     \
    MEMBER(int32_t, travel_points, .min = 1, .max = 8)      \
    MEMBER(Fixed, travel_speed, .min = 1, .max = 1e4)       \
    MEMBER(Fixed, crown_power, UP_TO(1000))                 \
    MEMBER(Fixed, household_power, UP_TO(1000))             \
    MEMBER(Fixed, holding_power, UP_TO(1000))               \
    MEMBER(Fixed, prestige_power, UP_TO(100))               \
    MEMBER(Fixed, prestige_fading, SHARE)                   \
    MEMBER(Fixed, tribute, SHARE)                           \
    MEMBER(Fixed, levy, SHARE)                              \
    MEMBER(Fixed, court_cost, SHARE)                        \
    MEMBER(Fixed, salary, UP_TO(1000))                      \
    MEMBER(Fixed, wealth_limit, UP_TO(1e6))                 \
    MEMBER(Fixed, base_loyalty, SHARE)                      \
    MEMBER(Fixed, loyalty_pace, SHARE)                      \
    MEMBER(Fixed, popularity, UP_TO(10))                    \
    MEMBER(Fixed, office, SIGNED_SHARE)                     \
    MEMBER(Fixed, no_office, SIGNED_SHARE)                  \
    MEMBER(Fixed, restlessness, SIGNED_SHARE)               \
    MEMBER(Fixed, rivalry, SIGNED_SHARE)                    \
    MEMBER(Fixed, charm, SIGNED_SHARE)                      \
    MEMBER(Fixed, heavy_tribute, SIGNED_SHARE)              \
    MEMBER(Fixed, heavy_levy, SIGNED_SHARE)                 \
    MEMBER(Fixed, protection, SIGNED_SHARE)                 \
    MEMBER(Fixed, marriage, SIGNED_SHARE)                   \
    MEMBER(Fixed, alliance, SIGNED_SHARE)                   \
    MEMBER(Fixed, backed, SIGNED_SHARE)                     \
    MEMBER(Fixed, runaway, SIGNED_SHARE)                    \
    MEMBER(Fixed, cowing, SIGNED_SHARE)                     \
    MEMBER(Fixed, own_office, SIGNED_SHARE)                 \
    MEMBER(Fixed, prison, SIGNED_SHARE)                     \
    MEMBER(Fixed, kinship, SHARE)                           \
    MEMBER(Fixed, fear_fading, SHARE)                       \
    MEMBER(Fixed, sympathy, SHARE)                          \
    MEMBER(Fixed, officer_power, UP_TO(1000))               \
    MEMBER(Fixed, officer_prestige, UP_TO(100))             \
    MEMBER(Fixed, deed_fading, SHARE)                       \
    MEMBER(Fixed, appointed, SIGNED_SHARE)                  \
    MEMBER(Fixed, dismissed, SIGNED_SHARE)                  \
    MEMBER(Fixed, honoured, SIGNED_SHARE)                   \
    MEMBER(Fixed, cowed, SIGNED_SHARE)                      \
    MEMBER(Fixed, fresh_oath, SIGNED_SHARE)                 \
    MEMBER(Fixed, disputed, SIGNED_SHARE)                   \
    MEMBERS(Fixed, stances, Stance, SHARE)                  \
    MEMBERS(Fixed, refusals, Stance, SHARE)                 \
    MEMBERS(Fixed, levies, Stance, SHARE)                   \
    MEMBER(Fixed, league_dares, UP_TO(10))                  \
    MEMBER(Fixed, league_impatience, UP_TO(10))             \
    MEMBER(int32_t, ultimatum_months, .min = 3, .max = 120) \
    MEMBER(Fixed, pledge, SHARE)                            \
    MEMBER(Fixed, pledge_limit, UP_TO(.25))                 \
    MEMBER(Fixed, friction, UP_TO(.3))                      \
    MEMBER(Fixed, feud, UP_TO(.9))                          \
    MEMBER(Fixed, raid_deaths, UP_TO(.5))                   \
    MEMBER(Fixed, raid_goodwill, SIGNED_SHARE)              \
    MEMBER(Fixed, victory_goodwill, SIGNED_SHARE)           \
    MEMBER(int32_t, gale_warning, .min = 3, .max = 120)     \
    MEMBER(Fixed, vote_from, UP_TO(.45))                    \
    MEMBER(Fixed, vote_whole, .min = .5, .max = 1)          \
    MEMBER(Fixed, kingmakers_due, UP_TO(100000))            \
    MEMBER(Fixed, majority, SHARE)                          \
    MEMBER(Fixed, matters, SHARE)                           \
    MEMBER(Fixed, weddings, SHARE)                          \
    MEMBER(Fixed, fertility, SHARE)                         \
    MEMBER(Fixed, cousins, SHARE)                           \
    MEMBER(Fixed, quarrels, SHARE)                          \
    MEMBER(Fixed, sickness, SHARE)                          \
    MEMBER(Fixed, recovery, SHARE)                          \
    MEMBER(Fixed, peril, SHARE)                             \
    MEMBER(int32_t, old_age, .min = 30, .max = 200)         \
    MEMBER(Fixed, frailty, .min = .00001, .max = 1)
DECLARE_RECORD(Court, COURT_MEMBERS);

#define INTRIGUE_MEMBERS(MEMBER, MEMBERS)                   \
    MEMBER(Fixed, resentful_below, SHARE)                   \
    MEMBER(Fixed, scheming, UP_TO(10))                      \
    MEMBER(Fixed, seditious_below, SHARE)                   \
    MEMBER(Fixed, sedition, SHARE)                          \
    MEMBER(Fixed, scandal, SHARE)                           \
    MEMBER(Fixed, skimming, SHARE)                          \
    MEMBER(Fixed, obstructing, UP_TO(10))                   \
    MEMBER(Fixed, shortfall, UP_TO(.9))                     \
    MEMBER(int32_t, plot_months, .min = 12, .max = 120)     \
    MEMBER(Fixed, plot_odds, SHARE)                         \
    MEMBER(Fixed, rumour, SHARE)                            \
    MEMBER(Flag, eyes_abroad, )                             \
    MEMBER(Fixed, watching, SHARE)                          \
    MEMBER(Fixed, investigation, SHARE)                     \
    MEMBER(Fixed, intel_fading, SHARE)                      \
    MEMBER(int32_t, evidence_months, .min = 1, .max = 1200) \
    MEMBER(Fixed, plotted, SIGNED_SHARE)
DECLARE_RECORD(Intrigue, INTRIGUE_MEMBERS);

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

/* X(Type, member of Content). Each is the nyan object `base.figures.member.Type`. */
// clang-format off
#define FIGURE_SETS(X)        \
    X(Economy, economy)       \
    X(Works, works)           \
    X(Finance, finance)       \
    X(Government, government) \
    X(People, people)         \
    X(Court, court)           \
    X(Intrigue, intrigue)     \
    X(Diplomacy, diplomacy)   \
    X(Research, research)     \
    X(Drift, drift)           \
    X(War, war)               \
    X(Piracy, piracy)         \
    X(Founding, founding)     \
    X(Style, style)
// clang-format on
