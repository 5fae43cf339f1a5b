/* Moves the camera between map, orrery and planet, so that one grows out of the other. */
#pragma once

#include "scene/backdrop.h"

/* A zeroed one is at rest. Zero it again before anything that a backdrop points to is freed. */
typedef struct Transition {
    Backdrop shown, left; /* the latest, and the one before the move */
    float remaining;      /* seconds */

    /* What the scenery points to. */
    Backdrop behind, before;
    MapCamera camera;
} Transition;

/* Takes each backdrop that is drawn, and begins a move if it is within or about the last. The
 * result lasts until the next call. */
Scenery transition_show(Transition *transition, const Backdrop *backdrop);

/* Whether the camera would be moving, if this backdrop were shown next. */
bool transition_is_under_way(const Transition *transition, const Backdrop *backdrop);

/* Returns whether the camera is still moving. */
bool transition_advance(Transition *transition, float seconds);
