/* The figures of Houses and their characters. */
#pragma once

#include "content/figures/bounds.h"
#include "content/vocabulary.h"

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
