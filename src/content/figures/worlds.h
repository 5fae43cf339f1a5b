/* The figures of settled worlds: their work, money, government and people. */
#pragma once

#include "content/cosmos.h"
#include "content/figures/bounds.h"
#include "content/vocabulary.h"

#define ECONOMY_MEMBERS(MEMBER, MEMBERS)                   \
    MEMBERS(Fixed, yields, Profession, UP_TO(1000))        \
    MEMBERS(Fixed, wages, Profession, UP_TO(1000))         \
    MEMBER(Fixed, wage_swing, SHARE)                       \
    MEMBERS(Fixed, needs, Good, UP_TO(1000))               \
    MEMBERS(Fixed, inputs, Good, UP_TO(1000))              \
    MEMBERS(Fixed, city_needs, Good, UP_TO(1000))          \
    MEMBERS(Fixed, ore_mix, Good, SHARE)                   \
    MEMBER(int32_t, lode, .min = 51, .max = 100)           \
    MEMBER(Fixed, seams, UP_TO(1e6))                       \
    MEMBER(Fixed, crowded_seams, SHARE)                    \
    MEMBER(Fixed, posts_per_level, .min = .1, .max = 1000) \
    MEMBER(Fixed, cottage_posts, .min = .1, .max = 1000)   \
    MEMBER(Fixed, barren_fertility, .min = .01, .max = 1)  \
    MEMBER(Fixed, hinterland, SHARE)                       \
    MEMBER(Fixed, strike_loss, SHARE)                      \
    MEMBER(Fixed, blackout_loss, SHARE)                    \
    MEMBER(Fixed, rare_loss, SHARE)                        \
    MEMBERS(Fixed, prices, Good, UP_TO(1000))              \
    MEMBER(Fixed, reserve_months, UP_TO(24))               \
    MEMBER(Fixed, relief_months, UP_TO(120))               \
    MEMBER(Fixed, store_months, UP_TO(120))                \
    MEMBER(int32_t, store_divisor, .min = 1, .max = 100)   \
    MEMBER(Fixed, settlers_stores, UP_TO(10))              \
    MEMBER(Fixed, convoys, UP_TO(10))                      \
    MEMBER(Fixed, convoy_speed, .min = 1, .max = 1e4)      \
    MEMBER(Fixed, toll, SHARE)                             \
    MEMBER(Fixed, smuggling, SHARE)                        \
    MEMBER(Fixed, least_load, SHARE)                       \
    MEMBER(Fixed, theft, SHARE)                            \
    MEMBER(Fixed, scrap, .min = .01, .max = 1)
DECLARE_RECORD(Economy, ECONOMY_MEMBERS);

#define WORKS_MEMBERS(MEMBER, MEMBERS)                               \
    MEMBER(Fixed, base_points, UP_TO(1000))                          \
    MEMBER(Fixed, infrastructure_share, SHARE)                       \
    MEMBER(Fixed, arms_share, SHARE)                                 \
    MEMBERS(Fixed, housing, Infrastructure, UP_TO(10000))            \
    MEMBER(Fixed, least_room, SHARE)                                 \
    MEMBER(Fixed, barren_room, .min = .1, .max = 2)                  \
    MEMBER(Fixed, works_per_million, .min = .01, .max = 1000)        \
    MEMBER(Fixed, build_above, SHARE)                                \
    MEMBER(Fixed, decay, SHARE)                                      \
    MEMBER(Fixed, rich_ground, UP_TO(10))                            \
    MEMBER(int32_t, polar_limit, .min = 91, .max = 1000)             \
    MEMBER(int32_t, clustering, .min = 1, .max = 100)                \
    MEMBER(Fixed, crowded_site, SHARE)                               \
    MEMBER(Fixed, level_cost, .min = 1, .max = 1e6)                  \
    MEMBER(int32_t, frontier_levels, .min = 1, .max = 1000)          \
    MEMBER(Fixed, frontier_saving, UP_TO(.9))                        \
    MEMBER(Fixed, development_per_class, UP_TO(100))                 \
    MEMBER(Fixed, development_base, UP_TO(100))                      \
    MEMBER(Fixed, learning_bonus, UP_TO(10))                         \
    MEMBER(Fixed, learning_midpoint, .min = 1, .max = 1e9)           \
    MEMBER(int32_t, structures, UP_TO(8))                            \
    MEMBER(Fixed, troop_cost, .min = .1, .max = 1e6)                 \
    MEMBER(Fixed, troop_wastage, .min = .001, .max = 1)              \
    MEMBER(Fixed, troop_defence, SHARE)                              \
    MEMBER(Fixed, troops_per_million, UP_TO(100))                    \
    MEMBER(Fixed, command_defence, UP_TO(.1))                        \
    MEMBER(Fixed, terrain_defence, UP_TO(2))                         \
    MEMBERS(Fixed, tectonic_cost, Tectonics, .min = .1, .max = 10)   \
    MEMBERS(Fixed, tectonic_upkeep, Tectonics, .min = .1, .max = 10) \
    MEMBERS(Fixed, quakes, Tectonics, SHARE)                         \
    MEMBER(Fixed, quake_deaths, UP_TO(.5))                           \
    MEMBER(Fixed, quake_ruin, SHARE)                                 \
    MEMBER(Fixed, quake_goodwill, SIGNED_SHARE)                      \
    MEMBER(Fixed, toppling_survival, SHARE)
DECLARE_RECORD(Works, WORKS_MEMBERS);

#define FINANCE_MEMBERS(MEMBER, MEMBERS)                \
    MEMBER(Fixed, income_tax, SHARE)                    \
    MEMBER(Fixed, corporate_tax, SHARE)                 \
    MEMBER(Fixed, tax_ceiling, SHARE)                   \
    MEMBER(Fixed, tax_step, UP_TO(.2))                  \
    MEMBER(Fixed, tax_cut_margin, .min = 1, .max = 100) \
    MEMBER(Fixed, tax_cut_bills, UP_TO(10))             \
    MEMBER(int32_t, tax_months, .min = 1, .max = 120)   \
    MEMBER(Fixed, capital_flight, UP_TO(10))            \
    MEMBER(Fixed, point_value, UP_TO(1000))             \
    MEMBER(Fixed, arms_price, UP_TO(1000))              \
    MEMBER(Fixed, land_price, UP_TO(1000))              \
    MEMBER(Fixed, services, UP_TO(1000))                \
    MEMBER(Fixed, upkeep_per_level, UP_TO(1000))        \
    MEMBER(Fixed, dues, SHARE)                          \
    MEMBER(Fixed, province_share, SHARE)                \
    MEMBER(Fixed, cash_months, UP_TO(120))              \
    MEMBER(Fixed, province_reserve, UP_TO(1e6))         \
    MEMBER(Fixed, contractor_share, SHARE)              \
    MEMBER(Fixed, contractor_price, .min = .01, .max = 1000)
DECLARE_RECORD(Finance, FINANCE_MEMBERS);

#define GOVERNMENT_MEMBERS(MEMBER, MEMBERS)                \
    MEMBERS(Fixed, least_staff, Profession, UP_TO(.14))    \
    MEMBERS(Fixed, most_staff, Profession, SHARE)          \
    MEMBER(Fixed, dearth_staff, .min = 1, .max = 10)       \
    MEMBERS(Fixed, usual_takings, Profession, UP_TO(1000)) \
    MEMBER(Fixed, reliance, UP_TO(100))                    \
    MEMBER(Fixed, most_bought, SHARE)                      \
    MEMBERS(Fixed, export_staff, Profession, UP_TO(.5))    \
    MEMBERS(Fixed, urgency, Profession, UP_TO(100))        \
    MEMBER(Fixed, conversion_gain, UP_TO(1000))            \
    MEMBER(int32_t, kept_months, .max = 1200)              \
    MEMBER(Fixed, margin, .min = 1, .max = 3)              \
    MEMBER(Fixed, foresight, .min = 1, .max = 3)           \
    MEMBER(Fixed, retraining, SHARE)                       \
    MEMBER(int32_t, review_months, .min = 1, .max = 24)    \
    MEMBER(Fixed, low_food_months, UP_TO(24))              \
    MEMBER(Fixed, structure_margin, UP_TO(100))            \
    MEMBER(Fixed, base_adm, UP_TO(100))                    \
    MEMBER(Fixed, seat_adm, UP_TO(100))                    \
    MEMBER(Fixed, capital_adm, UP_TO(100))                 \
    MEMBER(Fixed, adm_per_skill, UP_TO(10))                \
    MEMBER(Fixed, adm_per_class, UP_TO(10))                \
    MEMBER(int32_t, clerk_divisor, .min = 1, .max = 100)   \
    MEMBER(Fixed, system_loan, .min = 1, .max = 100)       \
    MEMBER(Fixed, province_loan, .min = 1, .max = 100)     \
    MEMBER(Fixed, capital_loan, .min = 1, .max = 100)      \
    MEMBER(Fixed, pace_per_skill, UP_TO(.15))              \
    MEMBER(Fixed, pace_per_power, UP_TO(1))                \
    MEMBER(Fixed, pace_by_loyalty, UP_TO(1))               \
    MEMBER(Fixed, usual_loyalty, SHARE)                    \
    MEMBER(Fixed, in_person, SHARE)                        \
    MEMBER(int32_t, spare_adm, UP_TO(100))                 \
    MEMBER(int32_t, whim_months, UP_TO(600))               \
    MEMBER(int32_t, overruled_months, UP_TO(600))          \
    MEMBER(Fixed, defiance_gap, .min = .01, .max = 1)
DECLARE_RECORD(Government, GOVERNMENT_MEMBERS);

#define PEOPLE_MEMBERS(MEMBER, MEMBERS)                   \
    MEMBER(Fixed, births, UP_TO(.1))                      \
    MEMBER(Fixed, deaths, UP_TO(.1))                      \
    MEMBER(Fixed, starvation, UP_TO(.5))                  \
    MEMBER(Fixed, crowded_deaths, UP_TO(.5))              \
    MEMBER(Fixed, births_fall_above, UP_TO(.99))          \
    MEMBER(Fixed, migration, UP_TO(.5))                   \
    MEMBER(Fixed, inertia, SHARE)                         \
    MEMBER(Fixed, distance_deters, SHARE)                 \
    MEMBER(Fixed, intake, SHARE)                          \
    MEMBER(Fixed, intake_base, UP_TO(1000))               \
    MEMBER(int32_t, famous_worlds, UP_TO(100))            \
    MEMBER(Fixed, most_settlers, UP_TO(.9))               \
    MEMBER(Fixed, newcomers, UP_TO(10))                   \
    MEMBER(Fixed, most_hope, SHARE)                       \
    MEMBER(Fixed, newcomers_fading, SHARE)                \
    MEMBER(Fixed, open_land, SHARE)                       \
    MEMBER(Fixed, free_room, SHARE)                       \
    MEMBER(Fixed, disorder, SIGNED_SHARE)                 \
    MEMBER(Fixed, hostility, SIGNED_SHARE)                \
    MEMBER(int32_t, hostile_below, .min = 1, .max = 100)  \
    MEMBER(Fixed, isolation, SIGNED_SHARE)                \
    MEMBER(Fixed, bearable_fullness, .min = .1, .max = 2) \
    MEMBER(Fixed, any_ground, .min = .01, .max = 100)     \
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
    MEMBER(int32_t, pleasant_bio, UP_TO(100))             \
    MEMBER(Fixed, charm, SIGNED_SHARE)                    \
    MEMBER(Fixed, closeness, UP_TO(10))                   \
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
    MEMBER(Fixed, riots_end, SHARE)                       \
    MEMBER(Fixed, rising_above, SHARE)                    \
    MEMBER(int32_t, rising_months, .min = 4, .max = 120)
DECLARE_RECORD(People, PEOPLE_MEMBERS);

#define THRESHOLDS_MEMBERS(MEMBER, MEMBERS)     \
    MEMBER(Fixed, noticeable, SHARE)            \
    MEMBER(int32_t, food_months, UP_TO(120))    \
    MEMBER(int32_t, deficit_months, UP_TO(120)) \
    MEMBER(Fixed, pollution, UP_TO(12))         \
    MEMBER(Fixed, understaffed, SHARE)          \
    MEMBER(Fixed, repellent, SHARE)             \
    MEMBER(int32_t, ruin_months, UP_TO(120))    \
    MEMBER(int32_t, blame_months, UP_TO(120))
DECLARE_RECORD(Thresholds, THRESHOLDS_MEMBERS);

#define NOVAS_MEMBERS(MEMBER, MEMBERS)                   \
    MEMBER(Fixed, stirring, SHARE)                       \
    MEMBER(int32_t, least_warning, .min = 1, .max = 120) \
    MEMBER(int32_t, more_warning, UP_TO(120))            \
    MEMBER(Fixed, deaths, UP_TO(.5))                     \
    MEMBER(Fixed, levelling, SHARE)                      \
    MEMBER(Fixed, scouring, SHARE)                       \
    MEMBER(Fixed, goodwill, SIGNED_SHARE)                \
    MEMBERS(Fixed, fallout, Good, UP_TO(100000))         \
    MEMBER(Fixed, shell_hazard, UP_TO(.5))               \
    MEMBER(int32_t, shell_months, .min = 1, .max = 120)
DECLARE_RECORD(Novas, NOVAS_MEMBERS);

#define FRONTIER_MEMBERS(MEMBER, MEMBERS)            \
    MEMBER(Fixed, income, UP_TO(1000))               \
    MEMBER(int32_t, shunned_bio, UP_TO(100))         \
    MEMBER(int32_t, loved_bio, .min = 1, .max = 100) \
    MEMBER(Fixed, unrigged, SHARE)                   \
    MEMBER(Fixed, staked, SHARE)                     \
    MEMBER(Fixed, per_skill, UP_TO(.5))              \
    MEMBER(String, cradle_name, )
DECLARE_RECORD(Frontier, FRONTIER_MEMBERS);
