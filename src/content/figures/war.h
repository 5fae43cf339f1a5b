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

#define WAR_MEMBERS(MEMBER, MEMBERS)                   \
    MEMBER(ShipDesignId, design, )                     \
    MEMBER(Fixed, ships_per_holding, UP_TO(100))       \
    MEMBER(Fixed, force_power, UP_TO(10))              \
    MEMBER(int32_t, points, .min = 1, .max = 8)        \
    MEMBER(int32_t, batch, .min = 1, .max = 100)       \
    MEMBER(Fixed, launches, .min = 1, .max = 1e6)      \
    MEMBER(Fixed, sail_speed, .min = 1, .max = 1000)   \
    MEMBER(Fixed, repair, SHARE)                       \
    MEMBER(Fixed, repair_price, SHARE)                 \
    MEMBER(Fixed, refit_price, SHARE)                  \
    MEMBER(int32_t, refit_months, .min = 1, .max = 60) \
    MEMBER(Fixed, rot, UP_TO(.5))                      \
    MEMBER(Fixed, command, UP_TO(.15))                 \
    MEMBER(Fixed, fortune, UP_TO(.9))                  \
    MEMBER(Fixed, nerve, .min = .05, .max = 1)         \
    MEMBER(Fixed, glory, UP_TO(1000))                  \
    MEMBER(Fixed, peril, SHARE)                        \
    MEMBER(Fixed, muster_reach, .min = 1, .max = 1e5)  \
    MEMBER(int32_t, war_months, .min = 1, .max = 120)  \
    MEMBER(Fixed, blockade, SHARE)                     \
    MEMBER(Fixed, surrender, SHARE)                    \
    MEMBER(Fixed, militia, UP_TO(10))                  \
    MEMBER(int32_t, assaults, .min = 1, .max = 36)     \
    MEMBER(Fixed, falls_at, .min = .1, .max = 1)       \
    MEMBER(Fixed, assault_deaths, UP_TO(.5))           \
    MEMBER(Fixed, bombing_deaths, UP_TO(.5))           \
    MEMBER(Fixed, bombing_ruin, SHARE)                 \
    MEMBER(Fixed, rebuilding, SHARE)                   \
    MEMBER(Fixed, reparations, SHARE)
DECLARE_RECORD(War, WAR_MEMBERS);

#define PIRACY_MEMBERS(MEMBER, MEMBERS)                  \
    MEMBER(ShipDesignId, design, )                       \
    MEMBER(Strings, names, .min = 1)                     \
    MEMBER(Fixed, havens, UP_TO(.2))                     \
    MEMBER(Fixed, founding, SHARE)                       \
    MEMBER(int32_t, band, .min = 1, .max = 100)          \
    MEMBER(int32_t, largest_band, .min = 1, .max = 1000) \
    MEMBER(Fixed, range, .min = 1, .max = 1000)          \
    MEMBER(Fixed, seizure, SHARE)                        \
    MEMBER(Fixed, sack, SHARE)                           \
    MEMBER(Fixed, host_per_world, UP_TO(1000))           \
    MEMBER(Fixed, host_growth, SHARE)                    \
    MEMBER(Fixed, calling_votes, SHARE)                  \
    MEMBER(int32_t, calling_points, .min = 1, .max = 8)
DECLARE_RECORD(Piracy, PIRACY_MEMBERS);
