/* A table of the people who answer to the viewer. */
#pragma once

#include "screens/screen.h"

enum { CARGO_CHARACTER = 1 };

typedef enum RosterUse {
    ROSTER_COURT,      /* everyone, with their duties */
    ROSTER_OFFICERS,   /* those free for an office, with the skills that it takes */
    ROSTER_CANDIDATES, /* for the desk's project: rows can be dragged */
    ROSTER_EXPLORERS,  /* the same for an expedition, with each one's chance as its leader */
} RosterUse;

typedef struct RosterChoice {
    CharacterId clicked, double_clicked;
} RosterChoice;

/* With a search field above it. */
RosterChoice roster_table(Screen *screen, RosterUse use);
