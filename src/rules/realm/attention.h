/* Whether a ruler may let a month go by. */
#pragma once

#include "model/index.h"

/* Whether such things end its wait, once this month's orders are carried out. */
bool house_stops_for(const State *state, HouseId house, Stop stop);

/* What it has ordered for them this month, or NULL. */
const Order *stop_ordered(const State *state, HouseId house, Stop stop);

/* The order to stop for them, or not to. */
static inline Order stop_order(HouseId house, Stop stop, bool heed)
{
    return heed ? ORDER(house, heed, .stop = stop) : ORDER(house, ignore, .stop = stop);
}

/* Why a ruler is needed. Of the rows, it has the one that says more, if any does. */
typedef struct Need {
    bool is_needed;
    Stop stop;
    const Event *event;
    const Matter *matter;
    const Offer *offer;
    const Promise *promise;
    bool is_lesson, is_ending; /* for which it always stops */
} Need;

/* The gravest thing that it stops for, of those that the month has brought. It reads only what that
 * House has been told. */
Need house_need(const State *state, HouseId house);

/* Whether this is the month in which a wait stops for the Diet's sitting. */
bool sitting_is_near(const State *state);

/* A matter that has no answer yet, and will take its course as this month ends; or NULL. */
const Matter *house_lapsing_matter(const State *state, HouseId house);
