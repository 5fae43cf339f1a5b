/* What one House can give another in an offer. */
#pragma once

#include "base/kind.h"

#define DEAL_CROWNS_LIMIT FIXED(1000000)

#define A_SUM .unit = "crowns", .min = 0, .max = DEAL_CROWNS_LIMIT
#define A_RATE .unit = "%", .min = 0, .max = FIXED_ONE
#define ONE_WAY .mutual = false

/* The arguments are members of a Clause, in model/clause.h. A clause has one at most. */
// clang-format off
#define CLAUSE_KINDS(KIND, ARG, ARGS) \
    KIND(CLAUSE_NONE, none, , ONE_WAY) \
    KIND(CLAUSE_CROWNS, crowns, ARG(Fixed, crowns, A_SUM), ONE_WAY) \
    KIND(CLAUSE_SPOILS, spoils, ARG(Fixed, crowns, A_SUM), ONE_WAY) \
    KIND(CLAUSE_HOLDING, holding, ARG(PlanetId, planet, REQUIRED), ONE_WAY) \
    KIND(CLAUSE_FEALTY, fealty, , ONE_WAY) \
    KIND(CLAUSE_RELEASE, release, , ONE_WAY) \
    KIND(CLAUSE_TRIBUTE, tribute, ARG(Fixed, share, A_RATE), ONE_WAY) \
    KIND(CLAUSE_LEVY, levy, ARG(Fixed, share, A_RATE), ONE_WAY) \
    KIND(CLAUSE_PROTECTION, protection, , ONE_WAY) \
    KIND(CLAUSE_VOTES, votes, , ONE_WAY) \
    KIND(CLAUSE_AYE, aye, ARG(MotionId, motion, REQUIRED), ONE_WAY) \
    KIND(CLAUSE_NAY, nay, ARG(MotionId, motion, REQUIRED), ONE_WAY) \
    KIND(CLAUSE_MARRIAGE, marriage, ARG(CharacterId, character, REQUIRED), ONE_WAY) \
    KIND(CLAUSE_SECRET, secret, ARG(CharacterId, character, REQUIRED), ONE_WAY) \
    KIND(CLAUSE_OFFICE, viceroyalty, ARG(PlanetId, planet, REQUIRED), ONE_WAY) \
    KIND(CLAUSE_QUITCLAIM, quitclaim, , ONE_WAY) \
    KIND(CLAUSE_CHARTER, charter, ARG(PlanetId, planet, REQUIRED), ONE_WAY) \
    KIND(CLAUSE_MONOPOLY, monopoly, ARG(Good, good, ), ONE_WAY) \
    KIND(CLAUSE_TRADE, trade, , .mutual = true) \
    KIND(CLAUSE_ALLIANCE, alliance, , .mutual = true) \
    KIND(CLAUSE_TRUCE, truce, , .mutual = true)
// clang-format on
DECLARE_KINDS(ClauseKind, CLAUSE_KINDS);
