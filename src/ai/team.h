/* Choosing people for a project. */
#pragma once

#include "model/snapshot.h"

/* Fills an order to commission or to restaff with the fastest team that is likely to accept. False,
 * with nobody named, if no one is free to lead. */
bool team_suggest(const State *state, Order *order);
