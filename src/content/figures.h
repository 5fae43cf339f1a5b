/* The figures that the rules and the AI use: one object of each, in assets/base/figures. */
#pragma once

#include "content/figures/court.h"
#include "content/figures/realm.h"
#include "content/figures/war.h"
#include "content/figures/worlds.h"
#include "content/research.h"
#include "content/style.h"

/* X(Type, member of Content, its list of members). Each is the nyan object
 * `base.figures.member.Type`. */
#define FIGURE_SETS(X)                            \
    X(Economy, economy, ECONOMY_MEMBERS)          \
    X(Works, works, WORKS_MEMBERS)                \
    X(Finance, finance, FINANCE_MEMBERS)          \
    X(Government, government, GOVERNMENT_MEMBERS) \
    X(People, people, PEOPLE_MEMBERS)             \
    X(Court, court, COURT_MEMBERS)                \
    X(Intrigue, intrigue, INTRIGUE_MEMBERS)       \
    X(Diplomacy, diplomacy, DIPLOMACY_MEMBERS)    \
    X(Research, research, RESEARCH_MEMBERS)       \
    X(Drift, drift, DRIFT_MEMBERS)                \
    X(War, war, WAR_MEMBERS)                      \
    X(Piracy, piracy, PIRACY_MEMBERS)             \
    X(Founding, founding, FOUNDING_MEMBERS)       \
    X(Style, style, STYLE_MEMBERS)
