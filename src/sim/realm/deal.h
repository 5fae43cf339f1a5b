/* Offers are made, answered and carried out. */
#pragma once

#include "model/world.h"

/* An offer that a seat has left unanswered is declined. */
void offers_lapse(World *world);
