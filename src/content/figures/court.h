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
    MEMBER(int32_t, great_holdings, .min = 1, .max = 100)   \
    MEMBER(int32_t, imperial_vassals, .min = 1, .max = 100) \
    MEMBER(int32_t, most_vassals, .min = 9, .max = 1000)    \
    MEMBER(Fixed, tribute, SHARE)                           \
    MEMBER(Fixed, levy, SHARE)                              \
    MEMBER(Fixed, court_cost, SHARE)                        \
    MEMBER(Fixed, salary, UP_TO(1000))                      \
    MEMBER(Fixed, office_salary, UP_TO(100))                \
    MEMBER(Fixed, wealth_limit, UP_TO(1e6))                 \
    MEMBER(Fixed, base_loyalty, SHARE)                      \
    MEMBER(Fixed, base_regard, SHARE)                       \
    MEMBER(Fixed, loyalty_pace, SHARE)                      \
    MEMBER(Fixed, popularity, UP_TO(10))                    \
    MEMBER(Fixed, popular_above, SHARE)                     \
    MEMBER(Fixed, office, SIGNED_SHARE)                     \
    MEMBER(Fixed, no_office, SIGNED_SHARE)                  \
    MEMBER(Fixed, restlessness, SIGNED_SHARE)               \
    MEMBER(Fixed, covetous_above, UP_TO(10))                \
    MEMBER(Fixed, covetous_haste, UP_TO(10))                \
    MEMBER(Fixed, least_craving, .min = .01, .max = 1)      \
    MEMBER(Fixed, rivalry, SIGNED_SHARE)                    \
    MEMBER(Fixed, rivalry_backing, SHARE)                   \
    MEMBER(Fixed, charm, SIGNED_SHARE)                      \
    MEMBER(Fixed, heavy_tribute, SIGNED_SHARE)              \
    MEMBER(Fixed, heavy_levy, SIGNED_SHARE)                 \
    MEMBER(Fixed, protection, SIGNED_SHARE)                 \
    MEMBER(Fixed, marriage, SIGNED_SHARE)                   \
    MEMBER(Fixed, alliance, SIGNED_SHARE)                   \
    MEMBER(Fixed, backed, SIGNED_SHARE)                     \
    MEMBER(Fixed, runaway, SIGNED_SHARE)                    \
    MEMBER(Fixed, runaway_above, SHARE)                     \
    MEMBER(Fixed, cowing, SIGNED_SHARE)                     \
    MEMBER(Fixed, own_office, SIGNED_SHARE)                 \
    MEMBER(Fixed, prison, SIGNED_SHARE)                     \
    MEMBER(Fixed, kinship, SHARE)                           \
    MEMBER(Fixed, fear_fading, SHARE)                       \
    MEMBER(Fixed, fear_ceiling, SHARE)                      \
    MEMBER(Fixed, fear_votes, SHARE)                        \
    MEMBER(Fixed, hatred_growth, SHARE)                     \
    MEMBER(Fixed, hatred_fading, SHARE)                     \
    MEMBER(Fixed, hatred, SIGNED_SHARE)                     \
    MEMBER(Fixed, hatred_vented, SIGNED_SHARE)              \
    MEMBER(Fixed, hatred_goodwill, SIGNED_SHARE)            \
    MEMBER(Fixed, inherited_fear, SHARE)                    \
    MEMBER(Fixed, awe_by_power, UP_TO(100))                 \
    MEMBER(Fixed, least_awe, SHARE)                         \
    MEMBER(Fixed, resistance, UP_TO(100))                   \
    MEMBER(Fixed, resistance_cowed, SHARE)                  \
    MEMBER(Fixed, guards, UP_TO(100))                       \
    MEMBER(Fixed, defied_fear, SHARE)                       \
    MEMBER(Fixed, sympathy, SHARE)                          \
    MEMBER(Fixed, officer_power, UP_TO(1000))               \
    MEMBER(Fixed, officer_prestige, UP_TO(100))             \
    MEMBER(Fixed, deed_fading, SHARE)                       \
    MEMBER(Fixed, deed_limit, .min = 1, .max = 10)          \
    MEMBER(Fixed, kin_deeds, SHARE)                         \
    MEMBER(Fixed, least_grudge, SHARE)                      \
    MEMBER(Fixed, appointed, SIGNED_SHARE)                  \
    MEMBER(Fixed, dismissed, SIGNED_SHARE)                  \
    MEMBER(Fixed, honoured, SIGNED_SHARE)                   \
    MEMBER(Fixed, administrator_honour, UP_TO(10))          \
    MEMBER(Fixed, cowed, SIGNED_SHARE)                      \
    MEMBER(Fixed, fresh_oath, SIGNED_SHARE)                 \
    MEMBER(Fixed, disputed, SIGNED_SHARE)                   \
    MEMBER(Fixed, forced_oath, SIGNED_SHARE)                \
    MEMBER(Fixed, undoubted, SHARE)                         \
    MEMBERS(Fixed, stances, Stance, SHARE)                  \
    MEMBER(Fixed, stance_margin, UP_TO(.25))                \
    MEMBERS(Fixed, refusals, Stance, SHARE)                 \
    MEMBERS(Fixed, levies, Stance, SHARE)                   \
    MEMBER(Fixed, league_dares, UP_TO(10))                  \
    MEMBER(Fixed, league_impatience, UP_TO(10))             \
    MEMBER(Fixed, most_impatience, UP_TO(1000))             \
    MEMBER(Fixed, least_longing, .min = .1, .max = 10)      \
    MEMBER(int32_t, ultimatum_months, .min = 3, .max = 120) \
    MEMBER(Fixed, league_terms, SHARE)                      \
    MEMBER(Fixed, conceded, SIGNED_SHARE)                   \
    MEMBER(int32_t, concede_points, .min = 1, .max = 8)     \
    MEMBER(int32_t, writ_months, .min = 1, .max = 12)       \
    MEMBER(Fixed, defiance, SIGNED_SHARE)                   \
    MEMBER(int32_t, disgrace_months, UP_TO(1200))           \
    MEMBER(Fixed, pledge, SHARE)                            \
    MEMBER(Fixed, pledge_limit, UP_TO(.25))                 \
    MEMBER(Fixed, contributor_adm, SHARE)                   \
    MEMBER(Fixed, contributor_credit, SHARE)                \
    MEMBER(Fixed, refund, SHARE)                            \
    MEMBER(Fixed, longest_work, .min = 1, .max = 10)        \
    MEMBER(Fixed, friction, UP_TO(.3))                      \
    MEMBER(int32_t, restaff_points, .min = 1, .max = 8)     \
    MEMBER(Fixed, feud, UP_TO(.9))                          \
    MEMBER(Fixed, raid_deaths, UP_TO(.5))                   \
    MEMBER(Fixed, raid_goodwill, SIGNED_SHARE)              \
    MEMBER(Fixed, victory_goodwill, SIGNED_SHARE)           \
    MEMBER(int32_t, gale_warning, .min = 3, .max = 120)     \
    MEMBER(int32_t, gale_divisor, .min = 4, .max = 240)     \
    MEMBER(Fixed, vote_from, UP_TO(.45))                    \
    MEMBER(Fixed, vote_whole, .min = .5, .max = 1)          \
    MEMBER(int32_t, vote_months, .min = 1, .max = 120)      \
    MEMBER(Fixed, promise_discount, SHARE)                  \
    MEMBER(Fixed, kingmakers_due, UP_TO(100000))            \
    MEMBER(Fixed, majority, SHARE)                          \
    MEMBER(int32_t, short_reign, .max = 12000)              \
    MEMBER(Fixed, short_majority, SHARE)                    \
    MEMBER(Fixed, matters, SHARE)                           \
    MEMBER(int32_t, new_matters, .min = 1, .max = 10)       \
    MEMBER(int32_t, open_matters, .min = 1, .max = 10)      \
    MEMBER(int32_t, longest_lull, .min = 1, .max = 120)     \
    MEMBER(int32_t, ai_matter_months, .min = 1, .max = 120) \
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
    MEMBER(int32_t, whisper_months, .min = 4, .max = 120)   \
    MEMBER(Fixed, plot_odds, SHARE)                         \
    MEMBER(Fixed, coup_backing, UP_TO(100))                 \
    MEMBER(Fixed, least_coup, SHARE)                        \
    MEMBER(Fixed, rumour, SHARE)                            \
    MEMBER(Flag, eyes_abroad, )                             \
    MEMBER(Fixed, watching, SHARE)                          \
    MEMBER(Fixed, investigation, SHARE)                     \
    MEMBER(Fixed, intel_fading, SHARE)                      \
    MEMBER(Fixed, agenda_intel, SHARE)                      \
    MEMBER(int32_t, evidence_months, .min = 1, .max = 1200) \
    MEMBER(int32_t, secret_months, .min = 1, .max = 1200)   \
    MEMBER(Fixed, blackmail, SHARE)                         \
    MEMBER(Fixed, plotted, SIGNED_SHARE)
DECLARE_RECORD(Intrigue, INTRIGUE_MEMBERS);

#define LIVES_MEMBERS(MEMBER, MEMBERS)                        \
    MEMBER(int32_t, coming_of_age, .min = 10, .max = 18)      \
    MEMBER(int32_t, generation, .min = 1, .max = 50)          \
    MEMBER(int32_t, marriage_gap, UP_TO(100))                 \
    MEMBER(int32_t, last_child_at, .min = 18, .max = 100)     \
    MEMBER(int32_t, exiles_die_at, .min = 18, .max = 200)     \
    MEMBER(int32_t, spare_members, UP_TO(30))                 \
    MEMBER(int32_t, cousin_age, .min = 18, .max = 60)         \
    MEMBER(int32_t, cousin_age_spread, UP_TO(40))             \
    MEMBER(int32_t, distant_heir_age, .min = 18, .max = 80)   \
    MEMBER(int32_t, tradition_names, .min = 1, .max = 100)    \
    MEMBER(int32_t, wealth_per_year, .min = 1, .max = 1000)   \
    MEMBER(int32_t, years_per_prestige, .min = 1, .max = 100) \
    MEMBER(Fixed, enmity, SHARE)                              \
    MEMBER(Fixed, ageing, .min = .001, .max = .2)             \
    MEMBER(int32_t, longest_vigour, UP_TO(200))               \
    MEMBER(Fixed, illness, SHARE)                             \
    MEMBER(Fixed, illness_spread, SHARE)                      \
    MEMBER(Fixed, ambush_wound, SHARE)                        \
    MEMBER(Fixed, ambush_wound_spread, SHARE)
DECLARE_RECORD(Lives, LIVES_MEMBERS);

#define FEUDS_MEMBERS(MEMBER, MEMBERS)                     \
    MEMBER(int32_t, contest_points, .min = 1, .max = 8)    \
    MEMBER(Fixed, contest_price, UP_TO(1e6))               \
    MEMBER(int32_t, judge_points, .min = 1, .max = 8)      \
    MEMBER(int32_t, ripe_months, UP_TO(120))               \
    MEMBER(int32_t, claim_months, .min = 1, .max = 12000)  \
    MEMBER(int32_t, most_claims, .min = 1, .max = 100)     \
    MEMBER(int32_t, rest_months, .max = 1200)              \
    MEMBER(Fixed, reach, .min = 1, .max = 1e4)             \
    MEMBER(Fixed, regard, SIGNED_SHARE)                    \
    MEMBER(Fixed, unheard, SIGNED_SHARE)                   \
    MEMBER(int32_t, unheard_months, .min = 1, .max = 1200) \
    MEMBER(Fixed, upheld, SIGNED_SHARE)                    \
    MEMBER(Fixed, overruled, SIGNED_SHARE)                 \
    MEMBER(Fixed, dispossessed, UP_TO(10))                 \
    MEMBER(Fixed, precedence, SHARE)                       \
    MEMBER(Fixed, precedence_prestige, UP_TO(1000))        \
    MEMBER(Fixed, envy, SHARE)                             \
    MEMBER(Fixed, war_above, SHARE)                        \
    MEMBER(Flag, private_war, )
DECLARE_RECORD(Feuds, FEUDS_MEMBERS);

#define DYNASTIES_MEMBERS(MEMBER, MEMBERS)                    \
    MEMBER(Fixed, viceroy, SHARE)                             \
    MEMBER(Fixed, administrator, SHARE)                       \
    MEMBER(Fixed, commander, SHARE)                           \
    MEMBER(Fixed, minister, SHARE)                            \
    MEMBER(Fixed, governor, SHARE)                            \
    MEMBER(Fixed, victory, SHARE)                             \
    MEMBER(Fixed, fading, SHARE)                              \
    MEMBER(Fixed, skill, UP_TO(10))                           \
    MEMBER(Fixed, power, UP_TO(1000))                         \
    MEMBER(Fixed, entitled_above, .min = .05, .max = .95)     \
    MEMBER(Fixed, entitlement, SIGNED_SHARE)                  \
    MEMBER(Fixed, scheming, SHARE)                            \
    MEMBER(Fixed, defiance, SHARE)                            \
    MEMBER(Fixed, raised, SIGNED_SHARE)                       \
    MEMBER(int32_t, partible_holdings, .min = 2, .max = 1000) \
    MEMBER(int32_t, heirs_claims, UP_TO(10))
DECLARE_RECORD(Dynasties, DYNASTIES_MEMBERS);
