/* What becomes of a House's lands when its Head dies. */
#pragma once

#include "model/index.h"

/* A second child's share. */
typedef struct Portion {
    CharacterId child; /* none if the lands stay whole */
    int worlds;        /* the least of the House's */
} Portion;

/* If `parent` were succeeded today by `heir`. */
Portion house_portion(const State *state, HouseId house, CharacterId parent, CharacterId heir);

/* Whether a vassal's line would die out with its Head, and its lands be lost. */
bool house_line_would_end(const State *state, HouseId house);
