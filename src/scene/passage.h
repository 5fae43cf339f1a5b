/* Moves the view between map, orrery and planet, so that one grows out of the other. */
#pragma once

#include "scene/backdrop.h"

/* A zeroed one is at rest. Zero it again before anything that a backdrop points to is freed. */
typedef struct Passage {
    Backdrop shown, left; /* the latest, and the one before the move */
    float remaining;      /* seconds */

    /* What the scenery points to. */
    Backdrop behind, before;
    MapCamera camera;
} Passage;

/* Takes each backdrop that is drawn, and begins a move if it is within or about the last. The
 * result lasts until the next call. */
Scenery passage_show(Passage *passage, const Backdrop *backdrop);

/* Whether the view would be moving, if this backdrop were shown next. */
bool passage_is_under_way(const Passage *passage, const Backdrop *backdrop);

/* Returns whether the view is still moving. */
bool passage_advance(Passage *passage, float seconds);
