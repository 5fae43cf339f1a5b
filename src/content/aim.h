/* Definitions of what a ruler may set out to do. */
#pragma once

#include "content/clause.h"
#include "content/court.h"

enum { AIM_LIMIT = 6 };

/* Whom or what an aim names. */
#define AIM_SUBJECT_CHOICES(X)  \
    X(ABOUT_NOTHING, "nothing") \
    X(ABOUT_PERSON, "person")   \
    X(ABOUT_HOLDING, "holding") \
    X(ABOUT_CLAIM, "claim")
DECLARE_CHOICES(AimSubject, AIM_SUBJECT_CHOICES);

/* How its progress is measured. */
#define GAUGE_CHOICES(X)      \
    X(GAUGE_STAT, "stat")     \
    X(GAUGE_FEAT, "feat")     \
    X(GAUGE_WORLDS, "worlds") \
    X(GAUGE_TIME, "time")
DECLARE_CHOICES(Gauge, GAUGE_CHOICES);

/* Things that a House does, and that can be counted. */
#define FEAT_CHOICES(X)          \
    X(FEAT_COLONY, "colony")     \
    X(FEAT_PROJECT, "project")   \
    X(FEAT_SURVEY, "survey")     \
    X(FEAT_MOTION, "motion")     \
    X(FEAT_CONQUEST, "conquest") \
    X(FEAT_DEFENCE, "defence")   \
    X(FEAT_HOST, "host")         \
    X(FEAT_HAVEN, "haven")       \
    X(FEAT_RULING, "ruling")     \
    X(FEAT_PROMISE, "promise")   \
    X(FEAT_OATH, "oath")         \
    X(FEAT_SECRET, "secret")
DECLARE_CHOICES(Feat, FEAT_CHOICES);

#define AIM_KIND_MEMBERS(MEMBER, MEMBERS)          \
    NAMED_MEMBERS(MEMBER, MEMBERS)                 \
    MEMBER(Template, title, )                      \
    MEMBER(Translated, description, )              \
    MEMBER(AimSubject, about, )                    \
    MEMBER(Circle, circle, )                       \
    MEMBER(Requirements, requirements, )           \
    MEMBER(Gauge, gauge, )                         \
    MEMBER(Stat, stat, )                           \
    MEMBER(Feat, feat, )                           \
    MEMBER(Requirements, each, )                   \
    MEMBER(Fixed, factor, .min = 0, .max = 100)    \
    MEMBER(Fixed, amount, .min = -1e6, .max = 1e6) \
    MEMBER(Flag, falling, )                        \
    MEMBER(Requirements, keeps, )                  \
    MEMBER(int32_t, months, .min = 12, .max = 60)  \
    MEMBER(Flag, through_gale, )                   \
    MEMBER(Fixed, standing, .min = 0, .max = 100)  \
    MEMBER(Outcomes, outcomes, )                   \
    MEMBER(Fixed, likelihood, .min = 0, .max = 1)  \
    MEMBER(Motives, motives, )                     \
    MEMBER(ClauseKind, clause, )                   \
    MEMBER(ProjectKindId, project, )
DECLARE_RECORD(AimKind, AIM_KIND_MEMBERS);
