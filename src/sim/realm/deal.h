/* Offers are made, answered and carried out. */
#pragma once

#include "model/world.h"

/* A House that is no seat answers at once, by its verdict. */
void offer_resolve(World *world, const Order *order);
void reply_resolve(World *world, const Order *order);

/* An offer that a seat has left unanswered is declined. */
void offers_lapse(World *world);
