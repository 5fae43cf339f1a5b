/* A system's orrery, as far as one House knows it. */
#pragma once

#include "model/snapshot.h"
#include "scene/orrery.h"

/* Body 1 is the system's first planet. */
void known_orrery(Orrery *orrery, const Snapshot *snapshot, SystemId system);

/* The day on which the present month begins. */
double known_day(const Snapshot *snapshot);
