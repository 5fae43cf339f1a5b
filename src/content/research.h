/* Traditions and discoveries: the bundles of patches that change the rules for one House. */
#pragma once

#include "content/court.h"

typedef enum ElementKind {
    ELEMENT_NONE,
    ELEMENT_EFFECT,
    ELEMENT_OUTCOME,
    ELEMENT_REQUIREMENT
} ElementKind;

/* One of the building blocks that a definition lists. */
typedef struct Element {
    ElementKind kind;
    union {
        Effect effect;
        Outcome outcome;
        Requirement requirement;
    };
} Element;

typedef enum AlterationKind {
    ALTERATION_OTHER, /* of a text, a reference or the like */
    ALTERATION_UNLOCK,
    ALTERATION_LOCK,
    ALTERATION_SWITCH, /* a flag becomes `amount`, 1 or 0 */
    ALTERATION_SET,    /* a number becomes `amount` */
    ALTERATION_ADD,
    ALTERATION_SCALE,
    ALTERATION_GAIN, /* the subject comes to list `element` */
    ALTERATION_LOSS,
} AlterationKind;

/* A patch may act on a discovery's bundle instead of on the rules. */
typedef enum Relay {
    RELAY_NONE,
    RELAY_GAINED,  /* the discovery now makes this alteration */
    RELAY_LOST,    /* it no longer does */
    RELAY_CHANGED, /* the number by which it alters this is itself altered */
} Relay;

/* One thing that a patch does, read from the patch itself, for players and the AI to weigh. It is
 * to `member` of a definition, of a set of figures, or of an `element` that one of those lists. */
typedef struct Alteration {
    AlterationKind kind;
    DefinitionRef subject; /* `n` is 0 if it is no definition */
    String object;         /* the last part of the name of what is patched, such as "Economy" */
    String member;
    String entry; /* the key within a dict, such as "farmer"; or NULL */
    Element element;
    Fixed amount;
    Relay relay;
    DiscoveryId through;
} Alteration;

static inline bool alteration_unlocks(const Alteration *alteration, DefinitionKind kind)
{
    return alteration->kind == ALTERATION_UNLOCK && !alteration->relay &&
           alteration->subject.kind == kind;
}

/* What a set of patches does. The patches themselves are read as each ruleset is built. */
typedef SPAN(Alteration) Bundle;

#define BRANCH_CHOICES(X)          \
    X(BRANCH_LIFE, "life")         \
    X(BRANCH_INDUSTRY, "industry") \
    X(BRANCH_TRADE, "trade")       \
    X(BRANCH_RULE, "rule")         \
    X(BRANCH_SECRETS, "secrets")   \
    X(BRANCH_ARMS, "arms")
DECLARE_CHOICES(Branch, BRANCH_CHOICES);

typedef SPAN(TraitId) TraitIds;
typedef SPAN(TraditionId) TraditionIds;

enum { DISCOVERY_LIMIT = 400 };

#define DISCOVERY_MEMBERS(MEMBER, MEMBERS)    \
    LOCKABLE_MEMBERS(MEMBER, MEMBERS)         \
    MEMBER(Branch, branch, )                  \
    MEMBER(Fixed, cost, .min = 1, .max = 1e6) \
    MEMBER(Motives, motives, )                \
    MEMBER(TraitIds, offends, )               \
    MEMBER(TraditionIds, slights, )           \
    MEMBER(Bundle, patches, )
DECLARE_RECORD(Discovery, DISCOVERY_MEMBERS);

#define TRADITION_MEMBERS(MEMBER, MEMBERS)                \
    NAMED_MEMBERS(MEMBER, MEMBERS)                        \
    MEMBER(Translated, description, )                     \
    MEMBER(Strings, women, )                              \
    MEMBER(Strings, men, )                                \
    MEMBER(Fixed, crowns, .min = 0, .max = 1e6)           \
    MEMBER(Fixed, science, .min = 0, .max = 1e6)          \
    MEMBER(Fixed, regiments, .min = 0, .max = 1e4)        \
    MEMBERS(Fixed, leanings, Branch, .min = -1, .max = 3) \
    MEMBER(Bundle, civ_setup, )                           \
    MEMBER(Bundle, graphics_set, )                        \
    MEMBER(Bundle, team_setup, )
DECLARE_RECORD(Tradition, TRADITION_MEMBERS);

/* An effect on all of a House's worlds and people, with the discovery or tradition in which it is
 * written, if any. */
typedef struct Practice {
    Effects effects;
    DefinitionRef source;
} Practice;

/* A span, with the stat_bit() of each stat that it changes. */
typedef struct Practices {
    const Practice *items;
    int count;
    uint64_t stats;
} Practices;

#define RESEARCH_MEMBERS(MEMBER, MEMBERS)                  \
    MEMBER(Practices, practices, )                         \
    MEMBER(int32_t, points, .min = 1, .max = 8)            \
    MEMBER(Fixed, court_science, .min = 0, .max = 1e4)     \
    MEMBER(Fixed, cost_per_holding, .min = 0, .max = 10)   \
    MEMBER(Fixed, cost_per_discovery, .min = 0, .max = 10) \
    MEMBER(Fixed, longest_cost, .min = 1, .max = 10)       \
    MEMBER(Fixed, borrowing, .min = 0, .max = .9)          \
    MEMBER(Fixed, offence, .min = -1, .max = 0)
DECLARE_RECORD(Research, RESEARCH_MEMBERS);
