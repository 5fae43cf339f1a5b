/* Definitions of a scenario: the game that it founds, who plays a part in it, what is brought about
 * in each month, and what its adviser says. */
#pragma once

#include "content/court.h"

#define PERSONA_MEMBERS(MEMBER, MEMBERS)           \
    NAMED_MEMBERS(MEMBER, MEMBERS)                 \
    MEMBER(Circle, circle, )                       \
    MEMBER(Requirements, requirements, )           \
    MEMBER(PersonaId, kin_of, )                    \
    MEMBER(PersonaId, apart_from, )                \
    MEMBER(PersonaId, near, )                      \
    MEMBER(Stat, ranking, )                        \
    MEMBER(Flag, least, )                          \
    MEMBER(Flag, doubles, )                        \
    MEMBER(Flag, wilds, )                          \
    MEMBER(int32_t, newcomer, .min = 0, .max = 90) \
    MEMBER(Flag, woman, )
DECLARE_RECORD(Persona, PERSONA_MEMBERS);
typedef SPAN(PersonaId) PersonaIds;

/* A template, or NULL for none. */
typedef Template Remark;

#define INCIDENT_MEMBERS(MEMBER, MEMBERS)         \
    MEMBER(int32_t, month, .min = 0, .max = 1200) \
    MEMBER(PersonaIds, cast, )                    \
    MEMBER(PersonaId, subject, )                  \
    MEMBER(Requirements, requirements, )          \
    MEMBER(Remark, told, )                        \
    MEMBER(Outcomes, outcomes, )                  \
    MEMBER(MatterKindId, matter, )
DECLARE_RECORD(Incident, INCIDENT_MEMBERS);
typedef SPAN(Incident) Incidents;

/* Where a lesson sends the player. The first five, and an offer, are about its subject. */
#define VENUE_CHOICES(X)            \
    X(VENUE_PLANET, "planet")       \
    X(VENUE_WHY, "why")             \
    X(VENUE_CHARACTER, "character") \
    X(VENUE_HOUSE, "house")         \
    X(VENUE_PROJECT, "project")     \
    X(VENUE_MATTER, "matter")       \
    X(VENUE_PROJECTS, "projects")   \
    X(VENUE_COUNCIL, "council")     \
    X(VENUE_FORCES, "forces")       \
    X(VENUE_TREASURY, "treasury")   \
    X(VENUE_DIET, "diet")           \
    X(VENUE_OFFER, "offer")         \
    X(VENUE_RESEARCH, "research")   \
    X(VENUE_MOTION, "motion")       \
    X(VENUE_AIMS, "aims")           \
    X(VENUE_POLICIES, "policies")
DECLARE_CHOICES(Venue, VENUE_CHOICES);

#define LESSON_MEMBERS(MEMBER, MEMBERS)           \
    MEMBER(int32_t, month, .min = 0, .max = 1200) \
    MEMBER(Translated, name, )                    \
    MEMBER(PersonaId, subject, )                  \
    MEMBER(Requirements, requirements, )          \
    MEMBER(Template, text, )                      \
    MEMBER(Template, task, )                      \
    MEMBER(Venue, opens, )                        \
    MEMBER(ProjectKindId, project, )              \
    MEMBER(PersonaIds, faces, .max = 4)
DECLARE_RECORD(Lesson, LESSON_MEMBERS);
typedef SPAN(Lesson) Lessons;

enum { INCIDENT_LIMIT = 1000 };

#define SCENARIO_MEMBERS(MEMBER, MEMBERS)               \
    NAMED_MEMBERS(MEMBER, MEMBERS)                      \
    MEMBER(int32_t, seed, .min = 0, .max = 1e9)         \
    MEMBER(int32_t, systems, .min = 20, .max = 20000)   \
    MEMBER(int32_t, length, .min = 0, .max = 12000)     \
    MEMBER(Difficulty, difficulty, )                    \
    MEMBER(PersonaId, adviser, )                        \
    MEMBER(int32_t, quiet, .min = 0, .max = 1200)       \
    MEMBER(Incidents, incidents, .max = INCIDENT_LIMIT) \
    MEMBER(Lessons, lessons, )
DECLARE_RECORD(Scenario, SCENARIO_MEMBERS);
