/* One clause of an offer, and how rows hold several. */
#pragma once

#include "model/ids.h"

/* The proposer gives it, unless it is `asked` of the other House. Of the arguments, it has what its
 * kind declares, and the rest are zero. */
typedef struct BY_NAME Clause {
    ClauseKind kind;
    bool asked;
    Fixed crowns, share;
    PlanetId planet;
    CharacterId character;
    MotionId motion;
    Good good;
} Clause;

/* NULL if it takes none. */
const Field *clause_argument(ClauseKind kind);

/* Whether that kind takes this member of a Clause. */
#define CLAUSE_TAKES(kind, member) \
    (clause_argument(kind) && clause_argument(kind)->offset == offsetof(Clause, member))

/* Whether it binds both Houses alike, whichever gives it. */
bool clause_is_mutual(ClauseKind kind);

/* Whether it has just the argument that its kind takes, within its range. */
bool clause_is_well_formed(const Clause *clause);

#define CLAUSE_SLOT_CHOICES(X) \
    X(CLAUSE_1, "1") X(CLAUSE_2, "2") X(CLAUSE_3, "3") X(CLAUSE_4, "4") X(CLAUSE_5, "5")
DECLARE_CHOICES(ClauseSlot, CLAUSE_SLOT_CHOICES);

/* The clauses of an offer, with no gaps. rules/realm/deal.h reads and writes them. */
#define CLAUSE_FIELDS(FIELD, FIELDS)             \
    FIELDS(ClauseKind, clause, ClauseSlot, )     \
    FIELDS(Flag, asked, ClauseSlot, )            \
    FIELDS(Fixed, crowns, ClauseSlot, A_SUM)     \
    FIELDS(Fixed, share, ClauseSlot, A_RATE)     \
    FIELDS(PlanetId, planet, ClauseSlot, )       \
    FIELDS(CharacterId, character, ClauseSlot, ) \
    FIELDS(MotionId, motion, ClauseSlot, )       \
    FIELDS(Good, good, ClauseSlot, )
