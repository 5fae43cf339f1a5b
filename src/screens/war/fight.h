/* A fight as it is watched, whether it is a trial, a battle in hand or a replay. */
#pragma once

#include "screens/parts/heraldry.h"

typedef struct Party {
    const char *name;
    Arms arms;
    int ships; /* with none, it is drawn as guns in orbit */
} Party;

typedef struct Fight {
    Party parties[Side_COUNT];
    Side near; /* the viewer's, which is drawn below */
    BoutSpan bouts;
    const Playback *playback; /* at a round no later than the last of them */
    bool over;                /* no more will follow */
    Side loser;               /* once a side has broken */
} Fight;

/* What a side will be doing in the round after the last. */
Stage fight_next_stage(const Fight *fight, Side side);

/* "Round 4 · Exchange", of the round shown. */
const char *fight_round_text(Screen *screen, const Fight *fight);

/* The ships, between the two sides' shields, hull and morale. */
void fight_field(Screen *screen, const Fight *fight, UiSize height);

/* Hull and morale through every round, side by side. */
void fight_charts(Screen *screen, const Fight *fight, UiSize height);
