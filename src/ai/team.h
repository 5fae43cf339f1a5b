/* Choosing people for a project. */
#pragma once

#include "model/snapshot.h"

/* Fills an order to commission with the fastest team that is likely to accept. False, with nobody
 * named, if no one is free to lead. */
bool team_suggest(const Snapshot *snapshot, Order *order);
