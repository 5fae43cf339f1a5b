/* The figures of the Drift, of war and of piracy. */
#pragma once

#include "content/figures/bounds.h"
#include "content/war.h"

#define DRIFT_MEMBERS(MEMBER, MEMBERS)               \
    MEMBER(Fixed, cell, .min = 1, .max = 1000)       \
    MEMBER(Fixed, ripples, SHARE)                    \
    MEMBER(Fixed, slide, UP_TO(100))                 \
    MEMBER(Fixed, reach, .min = .1, .max = 100)      \
    MEMBER(Fixed, pull, UP_TO(10))                   \
    MEMBER(Fixed, most_pull, UP_TO(.9))              \
    MEMBER(Fixed, cloud_below, .min = -10, .max = 1) \
    MEMBER(Fixed, storm_below, .min = -10, .max = 0) \
    MEMBER(Fixed, storm_damage, UP_TO(.5))           \
    MEMBER(Fixed, storm_convoys, SHARE)              \
    MEMBER(Fixed, remnant_hazard, UP_TO(.5))         \
    MEMBER(Fixed, salvage, UP_TO(10))                \
    MEMBER(Fixed, caution, UP_TO(1000))
DECLARE_RECORD(Drift, DRIFT_MEMBERS);

#define WAR_MEMBERS(MEMBER, MEMBERS)                     \
    MEMBER(ShipDesignId, design, )                       \
    MEMBER(Fixed, ships_per_holding, UP_TO(100))         \
    MEMBER(int32_t, retinue, UP_TO(100))                 \
    MEMBER(int32_t, berths, UP_TO(100000))               \
    MEMBER(Fixed, owed_strength, UP_TO(100))             \
    MEMBER(Fixed, overflow, UP_TO(100))                  \
    MEMBER(Fixed, force_power, UP_TO(10))                \
    MEMBER(int32_t, points, .min = 1, .max = 8)          \
    MEMBER(int32_t, batch, .min = 1, .max = 100)         \
    MEMBER(Fixed, launches, .min = 1, .max = 1e6)        \
    MEMBER(Fixed, least_launches, UP_TO(1e6))            \
    MEMBER(Fixed, yard_share, SHARE)                     \
    MEMBER(Fixed, ship_points, .min = .01, .max = 10000) \
    MEMBERS(Fixed, ship_materials, Good, UP_TO(10000))   \
    MEMBER(Fixed, sail_speed, .min = 1, .max = 1000)     \
    MEMBER(Fixed, least_thrust, .min = .01, .max = 1)    \
    MEMBER(Fixed, most_thrust, .min = 1, .max = 100)     \
    MEMBER(int32_t, spare_conduits, UP_TO(20))           \
    MEMBER(Fixed, repair, SHARE)                         \
    MEMBER(Fixed, repair_price, SHARE)                   \
    MEMBER(Fixed, refit_price, SHARE)                    \
    MEMBER(int32_t, refit_months, .min = 1, .max = 60)   \
    MEMBER(Fixed, rot, UP_TO(.5))                        \
    MEMBER(Fixed, worst_damage, .min = .1, .max = .9)    \
    MEMBER(Fixed, mended_below, .min = .01, .max = 1)    \
    MEMBER(Fixed, command, UP_TO(.15))                   \
    MEMBER(int32_t, unled_command, .min = 1, .max = 10)  \
    MEMBER(Fixed, usual_muster, .min = 1, .max = 1e6)    \
    MEMBER(Fixed, fortune, UP_TO(.9))                    \
    MEMBER(Fixed, nerve, .min = .05, .max = 1)           \
    MEMBER(Fixed, glory, UP_TO(1000))                    \
    MEMBER(int32_t, glory_divisor, .min = 1, .max = 100) \
    MEMBER(Fixed, peril, SHARE)                          \
    MEMBER(Fixed, winner_sunk, SHARE)                    \
    MEMBER(Fixed, loser_sunk, SHARE)                     \
    MEMBER(Fixed, muster_reach, .min = 1, .max = 1e5)    \
    MEMBER(int32_t, muster_months, .min = 1, .max = 24)  \
    MEMBER(int32_t, war_months, .min = 1, .max = 120)    \
    MEMBER(Fixed, gathered, SHARE)                       \
    MEMBER(Fixed, overwhelming, UP_TO(100))              \
    MEMBER(Fixed, hopeless, SHARE)                       \
    MEMBER(Fixed, blockade, SHARE)                       \
    MEMBER(Fixed, surrender, SHARE)                      \
    MEMBER(Fixed, unrest_surrender, SHARE)               \
    MEMBER(Fixed, militia, UP_TO(10))                    \
    MEMBER(Fixed, betrayal, SHARE)                       \
    MEMBER(Fixed, open_gates, SHARE)                     \
    MEMBER(Fixed, troops_landed, SHARE)                  \
    MEMBER(int32_t, assaults, .min = 1, .max = 36)       \
    MEMBER(Fixed, garrison_losses, UP_TO(10))            \
    MEMBER(Fixed, falls_at, .min = .1, .max = 1)         \
    MEMBER(Fixed, assault_deaths, UP_TO(.5))             \
    MEMBER(Fixed, bombing_deaths, UP_TO(.5))             \
    MEMBER(Flag, may_bombard, )                          \
    MEMBER(Fixed, bombing_ruin, SHARE)                   \
    MEMBER(Fixed, rebuilding, SHARE)                     \
    MEMBER(Fixed, reparations, SHARE)
DECLARE_RECORD(War, WAR_MEMBERS);

#define PIRACY_MEMBERS(MEMBER, MEMBERS)                  \
    MEMBER(ShipDesignId, design, )                       \
    MEMBER(Strings, names, .min = 1)                     \
    MEMBER(Fixed, havens, UP_TO(.2))                     \
    MEMBER(Fixed, founding, SHARE)                       \
    MEMBER(int32_t, haven_lanes, .min = 1, .max = 10)    \
    MEMBER(int32_t, band, .min = 1, .max = 100)          \
    MEMBER(int32_t, largest_band, .min = 1, .max = 1000) \
    MEMBER(Fixed, hoard, .min = 1, .max = 100)           \
    MEMBER(int32_t, command, .min = 1, .max = 10)        \
    MEMBER(int32_t, quiet_months, UP_TO(120))            \
    MEMBER(Fixed, restlessness, SHARE)                   \
    MEMBER(Fixed, range, .min = 1, .max = 1000)          \
    MEMBER(Fixed, caution, UP_TO(100))                   \
    MEMBER(int32_t, convoy_lure, UP_TO(100))             \
    MEMBER(Fixed, seizure, SHARE)                        \
    MEMBER(Fixed, ransom, SHARE)                         \
    MEMBER(Fixed, sack, SHARE)                           \
    MEMBER(Fixed, traced, SHARE)                         \
    MEMBER(Fixed, hunt_range, UP_TO(10))                 \
    MEMBER(Fixed, hunt_margin, UP_TO(100))               \
    MEMBER(Fixed, hunt_damage, SHARE)                    \
    MEMBER(Fixed, host_per_world, UP_TO(1000))           \
    MEMBER(Fixed, host_growth, SHARE)                    \
    MEMBER(Fixed, calling_votes, SHARE)                  \
    MEMBER(int32_t, calling_points, .min = 1, .max = 8)  \
    MEMBER(int32_t, calling_months, .min = 3, .max = 60)
DECLARE_RECORD(Piracy, PIRACY_MEMBERS);

#define BATTLES_MEMBERS(MEMBER, MEMBERS)                  \
    MEMBERS(Fixed, guns, Stage, UP_TO(10))                \
    MEMBERS(Fixed, missiles, Stage, UP_TO(10))            \
    MEMBERS(Fixed, evasion, Stage, UP_TO(1.9))            \
    MEMBER(Fixed, base_thrust, .min = .01, .max = 10)     \
    MEMBER(Fixed, scatter, UP_TO(.9))                     \
    MEMBER(Fixed, shield_rounds, UP_TO(100))              \
    MEMBER(Fixed, battery_guns, UP_TO(100))               \
    MEMBER(Fixed, battery_hull, .min = .1, .max = 100)    \
    MEMBER(int32_t, usual_exchanges, .min = 1, .max = 20) \
    MEMBER(Fixed, usual_approach, SHARE)                  \
    MEMBER(Fixed, usual_thrust, UP_TO(10))                \
    MEMBER(Fixed, usual_nerve, .min = .05, .max = 1)      \
    MEMBER(Fixed, strength_unit, .min = .1, .max = 100)
DECLARE_RECORD(Battles, BATTLES_MEMBERS);
