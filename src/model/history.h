/* The series behind charts. */
#pragma once

#include "model/realm.h"

/* A settled world as a month began. `food` is in months of its need. */
#define CENSUS_FIELDS(FIELD, FIELDS)          \
    FIELD(int32_t, month, A_MONTH)            \
    FIELD(PlanetId, planet, .required = true) \
    FIELD(int64_t, population, A_HEAD_COUNT)  \
    FIELD(Fixed, support, A_SHARE)            \
    FIELD(Fixed, unrest, A_SHARE)             \
    FIELD(Fixed, food, AN_AMOUNT)             \
    FIELD(Fixed, surplus, A_SIGNED_AMOUNT)
DECLARE_ROW(Census, CENSUS_FIELDS);

/* A House as a month began: a seat's in every month, and any other with land in each January. All
 * may know of it, but only snapshots with history are told. */
#define STANDING_FIELDS(FIELD, FIELDS)      \
    FIELD(int32_t, month, A_MONTH)          \
    FIELD(HouseId, house, .required = true) \
    FIELD(Fixed, power, AN_AMOUNT)          \
    FIELD(Fixed, popular_support, A_SHARE)  \
    FIELD(Fixed, votes, A_SHARE)            \
    FIELD(Fixed, treasury, AN_AMOUNT, .sight = SIGHT_OWNER)
DECLARE_ROW(Standing, STANDING_FIELDS);
