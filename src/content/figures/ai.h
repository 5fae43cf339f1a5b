/* The figures of the AI's policy. Each House's AI, adviser and officers read its own. */
#pragma once

#include "content/figures/bounds.h"
#include "content/kinds.h"
#include "content/vocabulary.h"

#define AI_PRIORITIES_MEMBERS(MEMBER, MEMBERS)         \
    MEMBER(int32_t, horizon, .min = 1, .max = 600)     \
    MEMBER(Fixed, hoped, SHARE)                        \
    MEMBER(Fixed, comfortable, UP_TO(1e6))             \
    MEMBER(Fixed, comfortable_per_holding, UP_TO(1e5)) \
    MEMBER(Fixed, least_thrift, SHARE)                 \
    MEMBER(Fixed, most_thrift, .min = 1, .max = 10)    \
    MEMBER(Fixed, sovereign_love, UP_TO(10))           \
    MEMBER(Fixed, vassal_love, UP_TO(10))              \
    MEMBER(Fixed, unrest_weight, UP_TO(1e4))           \
    MEMBER(Fixed, support_gap, .min = .01, .max = 1)   \
    MEMBER(Fixed, least_support_urgency, SHARE)        \
    MEMBER(Fixed, most_urgency, .min = 1, .max = 10)   \
    MEMBER(int32_t, neglect_foresight, UP_TO(120))     \
    MEMBER(Fixed, loyalty_worth, UP_TO(100))           \
    MEMBER(int32_t, loyalty_months, UP_TO(120))        \
    MEMBER(Fixed, loyalty_gap, .min = .01, .max = 1)   \
    MEMBER(Fixed, least_loyalty_urgency, SHARE)        \
    MEMBER(Fixed, supply_margin, UP_TO(10))            \
    MEMBER(int32_t, low_food_months, UP_TO(120))       \
    MEMBER(Fixed, low_food_hunger, SHARE)              \
    MEMBER(int32_t, raid_from, UP_TO(120))             \
    MEMBER(int32_t, raid_until, UP_TO(120))            \
    MEMBER(int32_t, stores_from, UP_TO(120))           \
    MEMBER(Fixed, vassal_raid_risk, SHARE)
DECLARE_RECORD(AiPriorities, AI_PRIORITIES_MEMBERS);

#define AI_ESTIMATES_MEMBERS(MEMBER, MEMBERS)              \
    MEMBER(Fixed, shortage_urgency, UP_TO(100))            \
    MEMBER(Fixed, surplus_price, SHARE)                    \
    MEMBER(Fixed, urgent_price, UP_TO(100))                \
    MEMBER(Fixed, rare_support, SHARE)                     \
    MEMBER(Fixed, saved_goods, UP_TO(10))                  \
    MEMBER(Fixed, least_science, UP_TO(100))               \
    MEMBER(Fixed, tolls, UP_TO(10))                        \
    MEMBER(Fixed, arms, UP_TO(10))                         \
    MEMBER(Fixed, viceroy_rivalry, UP_TO(10))              \
    MEMBER(Fixed, calm_below, SHARE)                       \
    MEMBER(Fixed, unrest_harm, UP_TO(100))                 \
    MEMBER(Fixed, usual_adm, UP_TO(100))                   \
    MEMBER(int32_t, busy_adm, .min = 1, .max = 1000)       \
    MEMBER(Fixed, pace, UP_TO(10))                         \
    MEMBER(Fixed, usual_desirability, SHARE)               \
    MEMBER(Fixed, emigration, UP_TO(10))                   \
    MEMBER(Fixed, growth, UP_TO(1000))                     \
    MEMBER(Fixed, build_point, UP_TO(10))                  \
    MEMBER(Fixed, frontier_point, UP_TO(100))              \
    MEMBER(Fixed, level_points, UP_TO(1e4))                \
    MEMBER(Fixed, roomy_below, SHARE)                      \
    MEMBER(Fixed, building_relief, UP_TO(10))              \
    MEMBER(Fixed, housing_relief, UP_TO(10))               \
    MEMBER(Fixed, development_relief, UP_TO(10))           \
    MEMBER(Fixed, level, UP_TO(1000))                      \
    MEMBER(Fixed, bio_income, UP_TO(10))                   \
    MEMBER(Fixed, bio_support, UP_TO(10))                  \
    MEMBER(Fixed, reserve, UP_TO(10))                      \
    MEMBERS(Fixed, gale_stores, Good, UP_TO(100))          \
    MEMBER(Fixed, usual_defence, SHARE)                    \
    MEMBER(Fixed, defence, UP_TO(10))                      \
    MEMBER(Fixed, batteries, UP_TO(1000))                  \
    MEMBER(Fixed, troop_defence, UP_TO(1000))              \
    MEMBER(Fixed, gale_structure, SHARE)                   \
    MEMBER(int32_t, goodwill_months, UP_TO(600))           \
    MEMBER(int32_t, viceroy_love_months, UP_TO(600))       \
    MEMBER(int32_t, attention_months, UP_TO(600))          \
    MEMBER(Fixed, food_relief, UP_TO(100))                 \
    MEMBER(Fixed, most_food_relief, UP_TO(100))            \
    MEMBER(int32_t, levels_to_house, .min = 1, .max = 100) \
    MEMBER(Fixed, industry_relief, UP_TO(10))              \
    MEMBER(Fixed, bio_relief, UP_TO(10))                   \
    MEMBER(Fixed, subsidy_built, SHARE)                    \
    MEMBER(Fixed, arrears_relief, UP_TO(10))               \
    MEMBER(Fixed, embargo_relief, UP_TO(10))               \
    MEMBER(Fixed, hub_relief, UP_TO(10))                   \
    MEMBER(Fixed, retrained, SHARE)                        \
    MEMBER(Fixed, least_workforce, .min = .001, .max = 1)  \
    MEMBER(Fixed, replanning, SHARE)                       \
    MEMBER(Fixed, holding, UP_TO(1e5))                     \
    MEMBER(Fixed, rescue, UP_TO(1e4))
DECLARE_RECORD(AiEstimates, AI_ESTIMATES_MEMBERS);

#define AI_EXPANSION_MEMBERS(MEMBER, MEMBERS)              \
    MEMBER(Fixed, grown_world, UP_TO(1e4))                 \
    MEMBER(int32_t, young_worlds, .min = 1, .max = 100)    \
    MEMBER(Fixed, colony_per_bio, UP_TO(100))              \
    MEMBER(Fixed, full_colony, .min = .1, .max = 1000)     \
    MEMBER(Fixed, site_base, UP_TO(100))                   \
    MEMBER(Fixed, site_factor, UP_TO(10))                  \
    MEMBER(Fixed, mine_urgency, UP_TO(100))                \
    MEMBER(int32_t, mine_divisor, .min = 1, .max = 1e5)    \
    MEMBER(Fixed, survey, UP_TO(1000))                     \
    MEMBER(Fixed, wonder, UP_TO(1000))                     \
    MEMBER(int32_t, systems_charted, .min = 1, .max = 100) \
    MEMBER(Fixed, prospecting, SHARE)                      \
    MEMBER(Fixed, prospecting_ore, UP_TO(1000))            \
    MEMBER(int32_t, least_bio, UP_TO(100))                 \
    MEMBER(int32_t, good_bio, UP_TO(100))                  \
    MEMBER(int32_t, sites_enough, UP_TO(100))              \
    MEMBER(int32_t, rich_ore, UP_TO(100))
DECLARE_RECORD(AiExpansion, AI_EXPANSION_MEMBERS);

#define AI_PLANNING_MEMBERS(MEMBER, MEMBERS)                     \
    MEMBER(int32_t, vassal_months, .min = 1, .max = 24)          \
    MEMBER(int32_t, officer_months, .min = 1, .max = 24)         \
    MEMBER(int32_t, officer_orders, UP_TO(10))                   \
    MEMBER(Fixed, officer_budget, SHARE)                         \
    MEMBER(int32_t, patience, .min = 1, .max = 1000)             \
    MEMBER(int32_t, review_turns, .min = 1, .max = 24)           \
    MEMBER(int32_t, worlds_at_a_glance, UP_TO(1000))             \
    MEMBER(Fixed, urgent_unrest, SHARE)                          \
    MEMBER(Fixed, refusal_limit, SHARE)                          \
    MEMBER(Fixed, adm_price, UP_TO(100))                         \
    MEMBER(int32_t, visit_months, UP_TO(120))                    \
    MEMBER(int32_t, holdings_per_project, .min = 1, .max = 1000) \
    MEMBER(Fixed, project_reach, UP_TO(100))                     \
    MEMBER(int32_t, saving_months, UP_TO(120))                   \
    MEMBER(Fixed, restaff_gain, .min = 1, .max = 100)            \
    MEMBER(Fixed, science_price, UP_TO(100))                     \
    MEMBER(Fixed, science_price_per_million, SHARE)              \
    MEMBER(Fixed, discovery_use, SHARE)                          \
    MEMBER(int32_t, structure_divisor, .min = 1, .max = 100)
DECLARE_RECORD(AiPlanning, AI_PLANNING_MEMBERS);

#define AI_COURT_MEMBERS(MEMBER, MEMBERS)                      \
    MEMBER(Fixed, kin_favour, SHARE)                           \
    MEMBER(Fixed, liege_favour, UP_TO(1000))                   \
    MEMBER(Fixed, subject_favour, UP_TO(1000))                 \
    MEMBER(Fixed, stranger_favour, UP_TO(1000))                \
    MEMBER(Fixed, office_weight, UP_TO(100))                   \
    MEMBER(Fixed, lasting_weight, UP_TO(100))                  \
    MEMBER(Fixed, tyranny_weight, UP_TO(100))                  \
    MEMBER(Fixed, grudge, UP_TO(1000))                         \
    MEMBER(Fixed, defiance_limit, SHARE)                       \
    MEMBER(Fixed, discontent_below, SHARE)                     \
    MEMBER(int32_t, worlds_per_officer, .min = 1, .max = 1000) \
    MEMBER(Fixed, officer, UP_TO(1e5))                         \
    MEMBER(Fixed, kept_promise, UP_TO(1e6))                    \
    MEMBER(Fixed, plot_threat, UP_TO(1000))                    \
    MEMBER(Fixed, crime_threat, UP_TO(1000))                   \
    MEMBER(Fixed, rebel_threat, UP_TO(1000))                   \
    MEMBER(Fixed, entitled_threat, UP_TO(100))                 \
    MEMBER(Fixed, servant_house, UP_TO(100))                   \
    MEMBER(int32_t, prisoner_divisor, .min = 1, .max = 100)    \
    MEMBER(Fixed, freed_threat, SHARE)                         \
    MEMBER(int32_t, graft_months, UP_TO(120))                  \
    MEMBER(Fixed, suspect_above, SHARE)                        \
    MEMBER(Fixed, investigation, UP_TO(1000))                  \
    MEMBER(Fixed, whispered, UP_TO(1000))                      \
    MEMBER(Fixed, watched, UP_TO(100))                         \
    MEMBER(int32_t, audit_months, .min = 1, .max = 120)        \
    MEMBER(Fixed, audit_shortfall, UP_TO(1000))                \
    MEMBER(Fixed, audit_graft, SHARE)                          \
    MEMBER(Fixed, kin_prestige, UP_TO(1000))                   \
    MEMBER(Fixed, stranger_prestige, UP_TO(1000))              \
    MEMBER(Fixed, kin_illness, UP_TO(1e5))                     \
    MEMBER(Fixed, stranger_illness, UP_TO(1e5))                \
    MEMBER(Fixed, kin_loss, UP_TO(1e5))                        \
    MEMBER(Fixed, stranger_loss, UP_TO(1e5))                   \
    MEMBER(Fixed, accusation, UP_TO(1e5))                      \
    MEMBER(Fixed, imprisonment, UP_TO(1e5))                    \
    MEMBER(Fixed, release, UP_TO(1e5))                         \
    MEMBER(Fixed, dismissal, UP_TO(1e5))                       \
    MEMBER(int32_t, heir, UP_TO(1000))                         \
    MEMBER(int32_t, heir_years, .min = 1, .max = 100)          \
    MEMBER(Fixed, heir_frailty, SHARE)                         \
    MEMBER(Fixed, disinheriting, UP_TO(1e5))                   \
    MEMBER(Fixed, science, UP_TO(100))                         \
    MEMBER(Fixed, ship, UP_TO(1e4))                            \
    MEMBER(Fixed, ship_need, UP_TO(100))                       \
    MEMBER(Fixed, ship_burden, UP_TO(10))                      \
    MEMBER(Fixed, renown, UP_TO(1000))                         \
    MEMBER(Fixed, strain, UP_TO(1000))                         \
    MEMBER(Fixed, fear, UP_TO(10))                             \
    MEMBER(Fixed, fear_enough, SHARE)                          \
    MEMBER(Fixed, fear_in_peril, SHARE)                        \
    MEMBER(Fixed, fear_love, UP_TO(10))                        \
    MEMBER(int32_t, fear_months, UP_TO(600))                   \
    MEMBER(Fixed, goodwill, UP_TO(10))                         \
    MEMBER(int32_t, goodwill_months, UP_TO(600))
DECLARE_RECORD(AiCourt, AI_COURT_MEMBERS);

#define AI_DIPLOMACY_MEMBERS(MEMBER, MEMBERS)             \
    MEMBER(Fixed, sweetener_limit, SHARE)                 \
    MEMBER(Fixed, margin, UP_TO(1e6))                     \
    MEMBER(Fixed, counter_limit, UP_TO(100))              \
    MEMBER(int32_t, houses_courted, .min = 1, .max = 100) \
    MEMBER(Fixed, pact_regard, SHARE)                     \
    MEMBER(int32_t, pacts_enough, UP_TO(100))             \
    MEMBER(Fixed, ally_above, SHARE)                      \
    MEMBER(Fixed, ally, UP_TO(1000))                      \
    MEMBER(Fixed, thwart, UP_TO(1000))                    \
    MEMBER(Fixed, peace, UP_TO(1000))                     \
    MEMBER(int32_t, canvass_months, UP_TO(600))           \
    MEMBER(Fixed, canvass_within, SHARE)                  \
    MEMBER(Fixed, canvass, UP_TO(1000))                   \
    MEMBER(Fixed, poach_below, SHARE)                     \
    MEMBER(Fixed, vassal, UP_TO(100))                     \
    MEMBER(Fixed, levy_risk, SHARE)                       \
    MEMBER(Fixed, levy, UP_TO(100))                       \
    MEMBER(int32_t, kingmaker_months, UP_TO(600))         \
    MEMBER(Fixed, kingmaking, UP_TO(1000))                \
    MEMBER(Fixed, fealty_tribute, SHARE)                  \
    MEMBER(Fixed, tribute_relief, .min = .01, .max = 1)   \
    MEMBER(Fixed, tribute, UP_TO(1000))                   \
    MEMBER(Fixed, stance, UP_TO(1000))                    \
    MEMBER(Fixed, concede_above, SHARE)                   \
    MEMBER(Fixed, free_above, SHARE)                      \
    MEMBER(Fixed, ruling, UP_TO(100))                     \
    MEMBER(Fixed, balance, UP_TO(100))                    \
    MEMBER(Fixed, backing, UP_TO(1000))                   \
    MEMBER(Fixed, backing_below, SHARE)                   \
    MEMBER(Fixed, office_promise, UP_TO(1e5))             \
    MEMBER(Fixed, promise_witnesses, SHARE)               \
    MEMBER(Fixed, crowns_promise, UP_TO(100))             \
    MEMBER(Fixed, holding, UP_TO(1e5))                    \
    MEMBER(Fixed, holding_per_million, UP_TO(1000))       \
    MEMBER(Fixed, unprovoked_forfeit, SHARE)              \
    MEMBER(Fixed, enfeoffment, UP_TO(1e5))                \
    MEMBER(Fixed, cession, UP_TO(100))                    \
    MEMBER(int32_t, last_worlds, UP_TO(1000))             \
    MEMBER(Fixed, plot_below, SHARE)                      \
    MEMBER(Fixed, plot, UP_TO(1e6))                       \
    MEMBER(Fixed, murder_longing, UP_TO(10))              \
    MEMBER(Fixed, coup_craving, UP_TO(10))                \
    MEMBER(Fixed, unprovoked_plot, UP_TO(1e5))
DECLARE_RECORD(AiDiplomacy, AI_DIPLOMACY_MEMBERS);

#define AI_WAR_MEMBERS(MEMBER, MEMBERS)                   \
    MEMBER(int32_t, bombard_months, UP_TO(120))           \
    MEMBER(Fixed, bombard_craving, UP_TO(10))             \
    MEMBER(Fixed, bombardment, UP_TO(1e5))                \
    MEMBER(Fixed, calling_margin, SHARE)                  \
    MEMBER(Fixed, calling, UP_TO(1000))                   \
    MEMBER(Fixed, margin, UP_TO(10))                      \
    MEMBER(Fixed, deterrence, UP_TO(10))                  \
    MEMBER(int32_t, gale_foresight, UP_TO(600))           \
    MEMBER(Fixed, strength_per_crown, SHARE)              \
    MEMBER(Fixed, strength_per_income, UP_TO(100))        \
    MEMBER(Fixed, least_lack, UP_TO(1e4))                 \
    MEMBER(int32_t, upkeep_months, UP_TO(120))            \
    MEMBER(int32_t, lean_upkeep_months, UP_TO(120))       \
    MEMBER(int32_t, income_divisor, .min = 1, .max = 100) \
    MEMBER(Fixed, wanted_ships, UP_TO(100))               \
    MEMBER(Fixed, needed_ships, UP_TO(100))               \
    MEMBER(int32_t, refit_months, .min = 1, .max = 600)   \
    MEMBER(Fixed, refit_gain, .min = 1, .max = 10)        \
    MEMBER(Fixed, refit_budget, SHARE)                    \
    MEMBER(Fixed, refit, UP_TO(100))                      \
    MEMBER(Fixed, commander, UP_TO(100))                  \
    MEMBER(int32_t, kin_command, UP_TO(10))               \
    MEMBER(Fixed, hunt_margin, UP_TO(100))                \
    MEMBER(Fixed, hunt, UP_TO(1000))                      \
    MEMBER(Fixed, recall, UP_TO(1000))
DECLARE_RECORD(AiWar, AI_WAR_MEMBERS);

#define AI_AGENDAS_MEMBERS(MEMBER, MEMBERS)               \
    MEMBER(int32_t, review_months, .min = 1, .max = 120)  \
    MEMBER(int32_t, worlds_sampled, .min = 1, .max = 100) \
    MEMBER(int32_t, realms_sampled, .min = 1, .max = 100) \
    MEMBER(Fixed, least_worth, UP_TO(1000))               \
    MEMBER(Fixed, better_plan, .min = 1, .max = 100)      \
    MEMBER(Fixed, least_longing, UP_TO(10))               \
    MEMBER(Fixed, hub, UP_TO(100))                        \
    MEMBER(Fixed, contender, UP_TO(100))                  \
    MEMBER(Fixed, revolt_below, SHARE)                    \
    MEMBER(Fixed, office, UP_TO(1000))                    \
    MEMBER(Fixed, ruin_below, SHARE)                      \
    MEMBER(Fixed, ruin, UP_TO(1000))                      \
    MEMBER(Fixed, votes, UP_TO(1000))                     \
    MEMBER(Fixed, realm, UP_TO(1e4))                      \
    MEMBER(int32_t, building_months, UP_TO(120))          \
    MEMBER(Fixed, strength_per_crown, UP_TO(10))          \
    MEMBER(int32_t, step_months, .min = 1, .max = 120)    \
    MEMBER(int32_t, arm_months, .min = 1, .max = 120)     \
    MEMBER(int32_t, court_months, .min = 1, .max = 120)   \
    MEMBER(int32_t, patience, .min = 1, .max = 1200)      \
    MEMBER(int32_t, war_months, UP_TO(120))               \
    MEMBER(Fixed, nerve, SHARE)                           \
    MEMBER(Fixed, daring, UP_TO(10))                      \
    MEMBER(Fixed, throne_nerve, SHARE)                    \
    MEMBER(Fixed, last_nerve, SHARE)                      \
    MEMBER(int32_t, last_chance, .min = 1, .max = 1200)   \
    MEMBER(Fixed, step_worth, UP_TO(10))                  \
    MEMBERS(int32_t, trials, Difficulty, UP_TO(20))       \
    MEMBER(int32_t, trial_months, .min = 1, .max = 60)
DECLARE_RECORD(AiAgendas, AI_AGENDAS_MEMBERS);

#define AI_DIET_MEMBERS(MEMBER, MEMBERS)                  \
    MEMBER(Fixed, least_precedence, UP_TO(100))           \
    MEMBER(int32_t, laws_weighed, .min = 1, .max = 100)   \
    MEMBER(Fixed, least_chance, SHARE)                    \
    MEMBER(Fixed, accuse_below, SHARE)                    \
    MEMBER(Fixed, close, SHARE)                           \
    MEMBER(Fixed, least_stake, UP_TO(1000))               \
    MEMBER(Fixed, regard, UP_TO(1000))                    \
    MEMBER(int32_t, voters_weighed, .min = 1, .max = 100) \
    MEMBER(Fixed, standing, UP_TO(100))                   \
    MEMBER(Fixed, candidate_standing, UP_TO(100))         \
    MEMBER(int32_t, defiance_months, UP_TO(600))          \
    MEMBER(Fixed, aim_step, UP_TO(10))                    \
    MEMBER(Fixed, votes, UP_TO(100000))                   \
    MEMBER(int32_t, courting_months, UP_TO(1200))
DECLARE_RECORD(AiDiet, AI_DIET_MEMBERS);

#define AI_COUNCIL_MEMBERS(MEMBER, MEMBERS)            \
    MEMBER(Fixed, portfolio, .min = 1, .max = 100)     \
    MEMBER(Fixed, error, UP_TO(10))                    \
    MEMBER(Fixed, interest, UP_TO(1000))               \
    MEMBER(int32_t, plain_advice, .min = 1, .max = 10) \
    MEMBER(int32_t, ministers_wanted, UP_TO(10))       \
    MEMBER(Fixed, minister, UP_TO(1000))               \
    MEMBER(Fixed, war_odds, SHARE)                     \
    MEMBER(Fixed, concede_odds, SHARE)                 \
    MEMBER(Fixed, least_remedy, SHARE)                 \
    MEMBER(Fixed, thrift, UP_TO(100))                  \
    MEMBER(Fixed, votes, UP_TO(10))                    \
    MEMBER(Fixed, policy_budget, SHARE)
DECLARE_RECORD(AiCouncil, AI_COUNCIL_MEMBERS);

#define AI_COMMERCE_MEMBERS(MEMBER, MEMBERS)  \
    MEMBER(Fixed, least_trade, UP_TO(1000))   \
    MEMBER(Fixed, upper_hand, UP_TO(100))     \
    MEMBER(Fixed, tariff_below, SHARE)        \
    MEMBER(Fixed, faithless_below, SHARE)     \
    MEMBER(Fixed, embargo_above, SHARE)       \
    MEMBER(int32_t, terms_months, UP_TO(600)) \
    MEMBER(Fixed, terms, UP_TO(1000))         \
    MEMBER(Fixed, charter, UP_TO(10))
DECLARE_RECORD(AiCommerce, AI_COMMERCE_MEMBERS);
