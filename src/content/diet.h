/* Definitions of what the Diet may decide. */
#pragma once

#include "content/research.h"

enum { MOTION_LIMIT = 4 };

/* What a motion would do. */
#define MOTION_KIND_CHOICES(X)             \
    X(MOTION_ENACTMENT, "enactment")       \
    X(MOTION_REPEAL, "repeal")             \
    X(MOTION_CENSURE, "censure")           \
    X(MOTION_OUTLAWRY, "outlawry")         \
    X(MOTION_CONFIRMATION, "confirmation") \
    X(MOTION_WARDENSHIP, "wardenship")
DECLARE_CHOICES(MotionKind, MOTION_KIND_CHOICES);

/* A reason for some Houses to want a law, or to fear it. */
#define STAKE_MEMBERS(MEMBER, MEMBERS)          \
    MEMBER(Requirements, requirements, )        \
    MEMBER(Fixed, leaning, .min = -1, .max = 1) \
    MEMBER(Translated, reason, )
DECLARE_RECORD(Stake, STAKE_MEMBERS);
typedef SPAN(Stake) Stakes;

#define LAW_MEMBERS(MEMBER, MEMBERS)  \
    NAMED_MEMBERS(MEMBER, MEMBERS)    \
    MEMBER(Translated, description, ) \
    MEMBER(Translated, summary, )     \
    MEMBER(LawId, excludes, )         \
    MEMBER(Stakes, stakes, )          \
    MEMBER(Bundle, patches, )
DECLARE_RECORD(Law, LAW_MEMBERS);
