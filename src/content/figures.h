/* The figures that the rules and the AI use: one object of each, in assets/base/figures. */
#pragma once

#include "content/figures/ai.h"
#include "content/figures/court.h"
#include "content/figures/realm.h"
#include "content/figures/war.h"
#include "content/figures/worlds.h"
#include "content/research.h"
#include "content/style.h"

/* X(Type, member of Content, its list of members). Each is the nyan object
 * `base.figures.member.Type`. */
#define FIGURE_SETS(X)                                    \
    X(Economy, economy, ECONOMY_MEMBERS)                  \
    X(Works, works, WORKS_MEMBERS)                        \
    X(Finance, finance, FINANCE_MEMBERS)                  \
    X(Government, government, GOVERNMENT_MEMBERS)         \
    X(People, people, PEOPLE_MEMBERS)                     \
    X(Court, court, COURT_MEMBERS)                        \
    X(Intrigue, intrigue, INTRIGUE_MEMBERS)               \
    X(Diplomacy, diplomacy, DIPLOMACY_MEMBERS)            \
    X(Research, research, RESEARCH_MEMBERS)               \
    X(Drift, drift, DRIFT_MEMBERS)                        \
    X(Novas, novas, NOVAS_MEMBERS)                        \
    X(War, war, WAR_MEMBERS)                              \
    X(Piracy, piracy, PIRACY_MEMBERS)                     \
    X(Founding, founding, FOUNDING_MEMBERS)               \
    X(Thresholds, thresholds, THRESHOLDS_MEMBERS)         \
    X(Lives, lives, LIVES_MEMBERS)                        \
    X(Bargaining, bargaining, BARGAINING_MEMBERS)         \
    X(Settlement, settlement, SETTLEMENT_MEMBERS)         \
    X(Endings, endings, ENDINGS_MEMBERS)                  \
    X(Battles, battles, BATTLES_MEMBERS)                  \
    X(Feuds, feuds, FEUDS_MEMBERS)                        \
    X(Dynasties, dynasties, DYNASTIES_MEMBERS)            \
    X(Diet, diet, DIET_MEMBERS)                           \
    X(Commerce, commerce, COMMERCE_MEMBERS)               \
    X(Frontier, frontier, FRONTIER_MEMBERS)               \
    X(AiPriorities, ai_priorities, AI_PRIORITIES_MEMBERS) \
    X(AiEstimates, ai_estimates, AI_ESTIMATES_MEMBERS)    \
    X(AiExpansion, ai_expansion, AI_EXPANSION_MEMBERS)    \
    X(AiPlanning, ai_planning, AI_PLANNING_MEMBERS)       \
    X(AiCourt, ai_court, AI_COURT_MEMBERS)                \
    X(AiDiplomacy, ai_diplomacy, AI_DIPLOMACY_MEMBERS)    \
    X(AiWar, ai_war, AI_WAR_MEMBERS)                      \
    X(AiAgendas, ai_agendas, AI_AGENDAS_MEMBERS)          \
    X(AiDiet, ai_diet, AI_DIET_MEMBERS)                   \
    X(Aims, aims, AIMS_MEMBERS)                           \
    X(AiCouncil, ai_council, AI_COUNCIL_MEMBERS)          \
    X(AiCommerce, ai_commerce, AI_COMMERCE_MEMBERS)       \
    X(Style, style, STYLE_MEMBERS)
