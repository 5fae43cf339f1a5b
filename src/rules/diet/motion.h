/* The Diet's business: when it sits, what may be moved, and the laws in force. */
#pragma once

#include "rules/orders/check.h"

/* The month that the next sitting opens, each January. The vote is taken as the month before ends.
 */
int diet_next_sitting(const State *state);

/* Whether there is still time to put a motion for it. */
bool diet_takes_motions(const State *state);

/* In the order in which they were put. */
typedef struct Motions {
    MotionId items[MOTION_LIMIT];
    int count;
} Motions;

/* Those that are to be heard; and those that the last sitting decided. */
Motions diet_business(const State *state);
Motions diet_decisions(const State *state);

/* The motion that gives way if a House puts one now; none if there is room. */
MotionId diet_displaced(const State *state);

/* The seats that carry it. */
static inline int motion_quorum(const Motion *motion)
{
    return motion->seats / 2 + 1;
}

/* The standing that its mover wins if it passes with that share of the seats against it. */
Fixed motion_honour(const State *state, const Motion *motion, Fixed opposed);

/* Whether it is one of the orders that put a motion, and what it would put. */
bool order_moves(const Order *order);
Motion order_motion(const State *state, const Order *order);

/* Why a House can put no motion for the next sitting, whatever it is. */
Refusal mover_check(const State *state, HouseId house);

/* Why the Diet could not hear it, whoever has the floor. */
Refusal motion_check(const State *state, const Motion *motion);

/* Refuses what is before the Diet already, or has lately been. */
Refusal motion_repeat_check(const State *state, const Motion *motion);

/* What a House pays another that is named warden. */
Fixed warden_due_from(const State *state, HouseId house);

/* NULL if the law is not in force. */
const Statute *statute_find(const State *state, LawId law);

/* The month in which a world that a motion has awarded must be given up; or 0 if that is not
 * awaited. */
int award_due(const State *state, MotionId id);

/* The decision that awards one of a House's worlds to another, if that is awaited. */
MotionId house_award_against(const State *state, HouseId house);

/* Whether an order could still name it: it is to be heard, or can be defied or obeyed. */
bool motion_is_live(const State *state, MotionId id);
