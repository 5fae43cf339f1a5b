/* Rows of the Diet: its motions, how they are swayed and voted on, and the laws that come of them.
 */
#pragma once

#include "model/ids.h"

#define MOTION_STATUS_CHOICES(X) \
    X(MOTION_TABLED, "tabled")   \
    X(MOTION_PASSED, "passed")   \
    X(MOTION_FAILED, "failed")   \
    X(MOTION_DROPPED, "dropped")
DECLARE_CHOICES(MotionStatus, MOTION_STATUS_CHOICES);

/* It is heard at the sitting that opens `month`. It is about a `law`, or else a `subject` House:
 * for a claim, the one that holds `planet`. The count is a recent one, until it is the final one.
 * `cause` is the latest news of it. */
#define MOTION_FIELDS(FIELD, FIELDS)        \
    FIELD(MotionKind, kind, )               \
    FIELD(HouseId, mover, .required = true) \
    FIELD(LawId, law, )                     \
    FIELD(HouseId, subject, )               \
    FIELD(PlanetId, planet, )               \
    FIELD(int32_t, month, A_MONTH)          \
    FIELD(MotionStatus, status, )           \
    FIELD(int32_t, seats, SOME_SEATS)       \
    FIELD(int32_t, ayes, SOME_SEATS)        \
    FIELD(int32_t, noes, SOME_SEATS)        \
    FIELD(EventId, cause, )
DECLARE_ROW(Motion, MOTION_FIELDS);

#define VOTE_CHOICES(X) X(VOTE_NONE, "abstain") X(VOTE_AYE, "aye") X(VOTE_NAY, "nay")
DECLARE_CHOICES(Vote, VOTE_CHOICES);

/* 1 for aye, -1 for nay. */
static inline int vote_sign(Vote vote)
{
    return (vote == VOTE_AYE) - (vote == VOTE_NAY);
}

/* How a House can be urged to vote. */
#define MEANS_CHOICES(X)          \
    X(MEANS_ARGUMENT, "argument") \
    X(MEANS_FAVOUR, "favour")     \
    X(MEANS_SECRET, "secret")     \
    X(MEANS_THREAT, "threat")
DECLARE_CHOICES(Means, MEANS_CHOICES);

/* What the House `by` has added to another's leaning on a motion. Courts gossip, so it is known. */
#define SWAY_FIELDS(FIELD, FIELDS)            \
    FIELD(HouseId, house, .required = true)   \
    FIELD(MotionId, motion, .required = true) \
    FIELD(HouseId, by, .required = true)      \
    FIELD(Means, means, )                     \
    FIELD(Fixed, amount, RANGE(-FIXED(100), FIXED(100)))
DECLARE_ROW(Sway, SWAY_FIELDS);

/* How a House has said that it will vote or, on a motion of the last sitting, how it did. It may
 * have `promised` a vote to a `buyer`, for a `price` that is owed back if it casts another. */
#define BALLOT_FIELDS(FIELD, FIELDS)          \
    FIELD(HouseId, house, .required = true)   \
    FIELD(MotionId, motion, .required = true) \
    FIELD(Vote, vote, )                       \
    FIELD(HouseId, buyer, )                   \
    FIELD(Vote, promised, )                   \
    FIELD(Fixed, price, .unit = "crowns", AN_AMOUNT)
DECLARE_ROW(Ballot, BALLOT_FIELDS);

/* A law in force, listed under the motion that passed it. */
#define STATUTE_FIELDS(FIELD, FIELDS)         \
    FIELD(MotionId, motion, .required = true) \
    FIELD(LawId, law, .required = true)
DECLARE_ROW(Statute, STATUTE_FIELDS);

/* A law that a House does not keep, or an award that it will not honour. */
#define DEFIANCE_FIELDS(FIELD, FIELDS)      \
    FIELD(HouseId, house, .required = true) \
    FIELD(MotionId, motion, .required = true)
DECLARE_ROW(Defiance, DEFIANCE_FIELDS);
