/* The gravest danger that a House knows itself to be in. */
#pragma once

#include "model/index.h"

/* A scale, gravest last. */
typedef enum PerilKind {
    PERIL_NONE,
    PERIL_WORLD,  /* famine, riots or a rising on a world that it minds */
    PERIL_HOST,   /* of the coming Gale */
    PERIL_LEAGUE, /* that has made no threat yet */
    PERIL_NO_HEIR,
    PERIL_PLOT,
    PERIL_WAR, /* or a revolt, threatened or begun */
    PERIL_COUNT
} PerilKind;

typedef struct Peril {
    PerilKind kind;
    Strife strife; /* of a war; and for a league, the one that it would begin */
    PlanetId planet;
    Fixed odds; /* of losing, to a war, a league or a host */
    int due;    /* the month in which it strikes; 0 if that is not known */
} Peril;

Peril house_peril(const State *state, HouseId house);
