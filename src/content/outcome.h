/* Outcomes: what an edict, a project, an action, a matter or an incident changes once. */
#pragma once

#include "base/kind.h"
#include "content/kinds.h"

/* Each kind of change, with the members of an Outcome that it reads. assets/base/effects.nyan
 * gives its meaning. */
// clang-format off
#define AMOUNT_IN(ARG, counted) ARG(Fixed, amount, .unit = (counted))
#define SETTLED .needs_people = true
#define ANYWHERE .needs_people = false

#define WORLD_CHANGES(KIND, ARG, ARGS) \
    KIND(CHANGE_GOODWILL, goodwill, AMOUNT_IN(ARG, "%"), SETTLED, .is_gain = true) \
    KIND(CHANGE_FOOD, food, AMOUNT_IN(ARG, "months"), SETTLED, .is_gain = true) \
    KIND(CHANGE_MATERIALS, materials, AMOUNT_IN(ARG, "months"), SETTLED, .is_gain = true) \
    KIND(CHANGE_INFRASTRUCTURE, infrastructure, AMOUNT_IN(ARG, "levels"), SETTLED, .is_gain = true) \
    KIND(CHANGE_INDUSTRY, industry, AMOUNT_IN(ARG, "levels"), SETTLED, .is_gain = true) \
    KIND(CHANGE_STRUCTURE, structure, ARG(StructureId, structure, REQUIRED), SETTLED, .is_gain = true) \
    KIND(CHANGE_TROOPS, troops, AMOUNT_IN(ARG, "regiments"), SETTLED, .is_gain = true) \
    KIND(CHANGE_BIO, bio, AMOUNT_IN(ARG, "points"), ANYWHERE, .is_gain = true) \
    KIND(CHANGE_SCAN, scan, AMOUNT_IN(ARG, "levels"), ANYWHERE) \
    KIND(CHANGE_CHART, chart, AMOUNT_IN(ARG, "levels"), ANYWHERE) \
    KIND(CHANGE_INTEL, intel, AMOUNT_IN(ARG, "months"), ANYWHERE) \
    KIND(CHANGE_DESIGNATION, designation, ARG(DesignationId, designation, ), SETTLED) \
    KIND(CHANGE_SECONDARY, secondary, ARG(DesignationId, designation, ), SETTLED) \
    KIND(CHANGE_REVOCATION, revocation, ARG(DesignationId, designation, ), SETTLED) \
    KIND(CHANGE_SUBSIDY, subsidy, AMOUNT_IN(ARG, "crowns"), SETTLED) \
    KIND(CHANGE_GRANT, grant, AMOUNT_IN(ARG, "crowns"), SETTLED) \
    KIND(CHANGE_ENDOWMENT, endowment, AMOUNT_IN(ARG, "crowns"), SETTLED) \
    KIND(CHANGE_REQUISITION, requisition, AMOUNT_IN(ARG, "%"), SETTLED) \
    KIND(CHANGE_PROVINCIAL_CAPITAL, seat, , SETTLED) \
    KIND(CHANGE_CAPITAL, capital, , SETTLED) \
    KIND(CHANGE_COLONY, colony, AMOUNT_IN(ARG, "millions"), ANYWHERE, .is_gain = true) \
    KIND(CHANGE_EXPEDITION, expedition, , ANYWHERE) \
    KIND(CHANGE_ABANDONMENT, abandonment, , SETTLED) \
    KIND(CHANGE_VICEROY_LOVE, viceroy_love, AMOUNT_IN(ARG, "%"), SETTLED) \
    KIND(CHANGE_CASUALTIES, casualties, AMOUNT_IN(ARG, "%"), SETTLED) \
    KIND(CHANGE_DECREE, decree, ARG(EdictKindId, edict, REQUIRED) AMOUNT_IN(ARG, "months"), SETTLED) \
    KIND(CHANGE_REPEAL, repeal, ARG(EdictKindId, edict, REQUIRED), SETTLED) \
    KIND(CHANGE_DIVERSION, diversion, , SETTLED) \
    KIND(CHANGE_RAID, raid, , SETTLED) \
    KIND(CHANGE_COMMISSION, commission, ARG(ProjectKindId, project, REQUIRED), SETTLED)

/* To the House that acts. */
#define HOUSE_CHANGES(KIND, ARG, ARGS) \
    KIND(CHANGE_CROWNS, crowns, AMOUNT_IN(ARG, "crowns"), ANYWHERE) \
    KIND(CHANGE_LEARNING, learning, AMOUNT_IN(ARG, "science"), ANYWHERE) \
    KIND(CHANGE_SHIPS, ships, AMOUNT_IN(ARG, "ships"), ANYWHERE) \
    KIND(CHANGE_RENOWN, renown, AMOUNT_IN(ARG, "prestige"), ANYWHERE) \
    KIND(CHANGE_STANDING, standing, AMOUNT_IN(ARG, "standing"), ANYWHERE) \
    KIND(CHANGE_STRAIN, strain, AMOUNT_IN(ARG, "%"), ANYWHERE) \
    KIND(CHANGE_FEAR, fear, AMOUNT_IN(ARG, "%"), ANYWHERE) \
    KIND(CHANGE_REALM_GOODWILL, realm_goodwill, AMOUNT_IN(ARG, "%"), ANYWHERE) \
    KIND(CHANGE_VASSALS, vassals, AMOUNT_IN(ARG, "%"), ANYWHERE)

/* To a character. */
#define PERSON_CHANGES(KIND, ARG, ARGS) \
    KIND(CHANGE_OPINION, opinion, AMOUNT_IN(ARG, "%"), ANYWHERE) \
    KIND(CHANGE_PRESTIGE, prestige, AMOUNT_IN(ARG, "prestige"), ANYWHERE) \
    KIND(CHANGE_WEALTH, wealth, AMOUNT_IN(ARG, "crowns"), ANYWHERE) \
    KIND(CHANGE_ILLNESS, illness, AMOUNT_IN(ARG, "%"), ANYWHERE) \
    KIND(CHANGE_INVESTIGATION, investigation, AMOUNT_IN(ARG, "%"), ANYWHERE) \
    KIND(CHANGE_AUDIT, audit, , ANYWHERE) \
    KIND(CHANGE_ACCUSATION, accusation, , ANYWHERE) \
    KIND(CHANGE_IMPRISONMENT, imprisonment, , ANYWHERE) \
    KIND(CHANGE_RELEASE, release, , ANYWHERE) \
    KIND(CHANGE_PARDON, pardon, , ANYWHERE) \
    KIND(CHANGE_EXILE, exile, , ANYWHERE) \
    KIND(CHANGE_EXECUTION, execution, , ANYWHERE) \
    KIND(CHANGE_BLACKMAIL, blackmail, , ANYWHERE) \
    KIND(CHANGE_DISMISSAL, dismissal, , ANYWHERE) \
    KIND(CHANGE_APPOINTMENT, appointment, , ANYWHERE) \
    KIND(CHANGE_SKIMMING, skimming, , ANYWHERE) \
    KIND(CHANGE_ENMITY, enmity, , ANYWHERE) \
    KIND(CHANGE_HEIR, heir, , ANYWHERE) \
    KIND(CHANGE_INVESTITURE, investiture, , ANYWHERE) \
    KIND(CHANGE_MARRIAGE, marriage, , ANYWHERE)

/* Between the House that acts and a character's. */
#define POLITICAL_CHANGES(KIND, ARG, ARGS) \
    KIND(CHANGE_FORFEIT, forfeit, , ANYWHERE) \
    KIND(CHANGE_CESSION, cession, , ANYWHERE) \
    KIND(CHANGE_TRIBUTE, tribute, AMOUNT_IN(ARG, "%"), ANYWHERE) \
    KIND(CHANGE_PROMISE_OFFICE, promise_office, , ANYWHERE) \
    KIND(CHANGE_PROMISE_CROWNS, promise_crowns, AMOUNT_IN(ARG, "crowns"), ANYWHERE) \
    KIND(CHANGE_MURDER, murder, , ANYWHERE) \
    KIND(CHANGE_COUP, coup, , ANYWHERE) \
    KIND(CHANGE_STANCE, stance, AMOUNT_IN(ARG, "stance"), ANYWHERE) \
    KIND(CHANGE_INDEPENDENCE, independence, , ANYWHERE) \
    KIND(CHANGE_CLAIM, claim, , ANYWHERE) \
    KIND(CHANGE_BACKING, backing, , ANYWHERE) \
    KIND(CHANGE_ALLIANCE, alliance, , ANYWHERE) \
    KIND(CHANGE_TRUCE, truce, , ANYWHERE)

#define COURT_CHANGES(KIND, ARG, ARGS) \
    HOUSE_CHANGES(KIND, ARG, ARGS) PERSON_CHANGES(KIND, ARG, ARGS) POLITICAL_CHANGES(KIND, ARG, ARGS)
#define CHANGE_KINDS(KIND, ARG, ARGS) WORLD_CHANGES(KIND, ARG, ARGS) COURT_CHANGES(KIND, ARG, ARGS)
// clang-format on
DECLARE_KINDS(Change, CHANGE_KINDS);

typedef struct ChangeTraits {
    bool needs_people; /* it does nothing to an empty planet */
    bool is_gain;      /* any world is the better for more of it */
} ChangeTraits;

ChangeTraits change_traits(Change change);
Fields change_arguments(Change change);

/* What its amount counts, such as "crowns", or "%" for a share; NULL if it takes none. */
const char *change_unit(Change change);

/* Whether it falls on a House or a character, and not on a world. */
static inline bool change_is_at_court(Change change)
{
    switch (change) {
        CASES(WORLD_CHANGES)
        return false;
        CASES(COURT_CHANGES)
        break;
    }
    return true;
}

/* Whether it needs a character. */
static inline bool change_is_personal(Change change)
{
    switch (change) {
        CASES(WORLD_CHANGES)
        CASES(HOUSE_CHANGES)
        return false;
        CASES(PERSON_CHANGES)
        CASES(POLITICAL_CHANGES)
        break;
    }
    return true;
}

/* The last three put a scenario's parts in place of the occasion's House, character and world. */
#define OUTCOME_MEMBERS(MEMBER, MEMBERS)               \
    MEMBER(Change, change, )                           \
    MEMBER(Fixed, amount, .min = -10000, .max = 10000) \
    MEMBER(DesignationId, designation, )               \
    MEMBER(StructureId, structure, )                   \
    MEMBER(EdictKindId, edict, )                       \
    MEMBER(ProjectKindId, project, )                   \
    MEMBER(PersonaId, by, )                            \
    MEMBER(PersonaId, whom, )                          \
    MEMBER(PersonaId, at, )
typedef struct BY_NAME Outcome {
    OUTCOME_MEMBERS(FIELD_MEMBER, FIELDS_MEMBER)
} Outcome;
typedef SPAN(Outcome) Outcomes;

static inline bool outcomes_include(Outcomes outcomes, Change change)
{
    EACH(outcome, outcomes)
        if (outcome->change == change)
            return true;
    return false;
}

/* Whether it names each definition that its kind requires. One that does not does nothing. */
bool outcome_is_whole(const Outcome *outcome);
