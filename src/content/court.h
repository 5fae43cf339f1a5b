/* Definitions of what passes between people: their traits, what rulers do to them and entrust to
 * them, and the matters that they bring. */
#pragma once

#include "content/art.h"
#include "content/realm.h"
#include "content/verb.h"

#define SKILL_CHOICES(X)                      \
    X(SKILL_INTELLIGENCE, "intelligence")     \
    X(SKILL_ADMINISTRATION, "administration") \
    X(SKILL_COMMAND, "command")               \
    X(SKILL_INTRIGUE, "intrigue")             \
    X(SKILL_CHARM, "charm")
DECLARE_CHOICES(Skill, SKILL_CHOICES);
enum { ORDINARY_SKILL = 5, HIGHEST_SKILL = 10 };

/* What people can be won with. */
#define BOON_CHOICES(X)      \
    X(BOON_NONE, "none")     \
    X(BOON_CROWNS, "crowns") \
    X(BOON_HONOUR, "honour") \
    X(BOON_OFFICE, "office") \
    X(BOON_LAND, "land") X(BOON_FREEDOM, "freedom") X(BOON_THRONE, "throne")
DECLARE_CHOICES(Boon, BOON_CHOICES);

#define TRAIT_MEMBERS(MEMBER, MEMBERS)                       \
    NAMED_MEMBERS(MEMBER, MEMBERS)                           \
    MEMBER(Translated, description, )                        \
    MEMBER(Flag, ambition, )                                 \
    MEMBER(int32_t, price, .min = -10, .max = 10)            \
    MEMBER(TraitId, opposite, )                              \
    MEMBERS(Fixed, cravings, Boon, .min = -1, .max = 3)      \
    MEMBERS(Fixed, favours, Profession, .min = 0, .max = .5) \
    MEMBER(EdictKindIds, edicts, )                           \
    MEMBER(Effects, effects, )
DECLARE_RECORD(Trait, TRAIT_MEMBERS);

/* People as they stand to a House. None includes its own Head. */
#define CIRCLE_CHOICES(X)                                                         \
    X(CIRCLE_ANYONE, "anyone")                                                    \
    X(CIRCLE_SUBJECT, "subject") /* of the House, or of any sworn under it */     \
    X(CIRCLE_KIN, "kin")                                                          \
    X(CIRCLE_VICEROY, "viceroy")   /* of one of its holdings */                   \
    X(CIRCLE_BUILDER, "builder")   /* on the team of one of its projects */       \
    X(CIRCLE_VASSAL, "vassal")     /* the Head of a House sworn directly to it */ \
    X(CIRCLE_LIEGE, "liege")       /* the Head of its liege */                    \
    X(CIRCLE_STRANGER, "stranger") /* the Head of a House in another realm */
DECLARE_CHOICES(Circle, CIRCLE_CHOICES);

static inline bool circle_is_of_heads(Circle circle)
{
    return circle == CIRCLE_VASSAL || circle == CIRCLE_LIEGE || circle == CIRCLE_STRANGER;
}

#define ACTION_MEMBERS(MEMBER, MEMBERS)         \
    LOCKABLE_MEMBERS(MEMBER, MEMBERS)           \
    MEMBER(ActionVerb, told, )                  \
    MEMBER(Translated, remembered, )            \
    MEMBER(Circle, circle, )                    \
    MEMBER(int32_t, points, .min = 1, .max = 8) \
    MEMBER(Fixed, crowns, .min = 0, .max = 1e6) \
    MEMBER(Fixed, loyalty, .min = -1, .max = 1) \
    MEMBER(Boon, boon, )                        \
    MEMBER(Fixed, tyranny, .min = -1, .max = 0) \
    MEMBER(Flag, resistible, )                  \
    MEMBER(Flag, secret, )                      \
    MEMBER(Requirements, requirements, )        \
    MEMBER(Outcomes, outcomes, )
DECLARE_RECORD(Action, ACTION_MEMBERS);

/* Why an order is thought worth giving. */
#define MOTIVE_CHOICES(X)          \
    X(MOTIVE_SUPPORT, "support")   \
    X(MOTIVE_NEGLECT, "neglect")   \
    X(MOTIVE_HUNGER, "hunger")     \
    X(MOTIVE_UNREST, "unrest")     \
    X(MOTIVE_CROWDING, "crowding") \
    X(MOTIVE_JOBS, "jobs")         \
    X(MOTIVE_TRADE, "trade")       \
    X(MOTIVE_MONEY, "money")       \
    X(MOTIVE_SUPPLY, "supply")     \
    X(MOTIVE_GALE, "gale")         \
    X(MOTIVE_EXPLORE, "explore")   \
    X(MOTIVE_EXPAND, "expand")     \
    X(MOTIVE_LOYALTY, "loyalty")   \
    X(MOTIVE_SAFETY, "safety")     \
    X(MOTIVE_AMBITION, "ambition") \
    X(MOTIVE_DIET, "diet")
DECLARE_CHOICES(Motive, MOTIVE_CHOICES);

/* A bit for each motive. */
typedef uint32_t Motives;

#define MANDATE_MEMBERS(MEMBER, MEMBERS) \
    NAMED_MEMBERS(MEMBER, MEMBERS)       \
    MEMBER(Translated, description, )    \
    MEMBER(Translated, title, )          \
    MEMBER(Flag, provincial, )           \
    MEMBER(Motives, motives, )           \
    MEMBER(Skill, skill, )               \
    MEMBER(Motives, counsels, )
DECLARE_RECORD(Mandate, MANDATE_MEMBERS);

/* Text for message_fill(), whose placeholders are {character}, {planet} and {house}, and {@key} and
 * {@key.aspect} for a scenario's personae. */
typedef Translated Template;

#define ASPECT_CHOICES(X) X(ASPECT_HOUSE, "house") X(ASPECT_PLANET, "planet") X(ASPECT_DEBT, "debt")
DECLARE_CHOICES(Aspect, ASPECT_CHOICES);

#define ANSWER_MEMBERS(MEMBER, MEMBERS)         \
    MEMBER(Key, word, )                         \
    MEMBER(Template, text, )                    \
    MEMBER(Template, told, )                    \
    MEMBER(int32_t, points, .min = 0, .max = 8) \
    MEMBER(Fixed, crowns, .min = 0, .max = 1e6) \
    MEMBER(Outcomes, outcomes, )
DECLARE_RECORD(Answer, ANSWER_MEMBERS);
typedef SPAN(Answer) Answers;

enum { ANSWER_LIMIT = 5 };

#define MATTER_KIND_MEMBERS(MEMBER, MEMBERS)                \
    NAMED_MEMBERS(MEMBER, MEMBERS)                          \
    MEMBER(Template, text, )                                \
    MEMBER(Art, picture, )                                  \
    MEMBER(Circle, circle, )                                \
    MEMBER(Flag, wilds, )                                   \
    MEMBER(Troubles, troubles, )                            \
    MEMBER(Flag, urgent, )                                  \
    MEMBER(Flag, staged, )                                  \
    MEMBER(int32_t, months, .min = 1, .max = 24)            \
    MEMBER(int32_t, rest, .min = 1, .max = 1200)            \
    MEMBER(Requirements, requirements, )                    \
    MEMBER(Answers, answers, .min = 2, .max = ANSWER_LIMIT) \
    MEMBER(Template, if_ignored, )                          \
    MEMBER(Template, told, )                                \
    MEMBER(Outcomes, outcomes, )
DECLARE_RECORD(MatterKind, MATTER_KIND_MEMBERS);
