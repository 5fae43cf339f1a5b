/* What a seat has in hand on the Engineering and Battle pages. It is part of the desk. */
#pragma once

#include "rules/war/trial.h"

/* A fight that is shown a round at a time. */
typedef struct Playback {
    int round; /* those fought */
    bool running;
    float wait;     /* seconds until the next round, if it is running */
    float settling; /* the share of the last round's harm that is still to be shown */
} Playback;

void playback_go(Playback *playback, int round);
bool playback_is_due(const Playback *playback);

typedef struct Draft {
    ShipDesignId design;
    Layout layout;
} Draft;

typedef enum Tool { TOOL_MARK, TOOL_MOVE, TOOL_CONDUITS, TOOL_COUNT } Tool;
typedef enum Bench { BENCH_FIGURES, BENCH_TRIAL } Bench;

typedef struct Armoury {
    float seconds; /* moves power and shots */

    ARRAY(Draft) drafts; /* of the designs that have been changed */
    ShipDesignId design; /* the one last shown */
    int route, tool, bench;
    bool drained; /* it is shown with no charge */
    Trial trial;
    Playback sparring; /* of the trial */

    BattleId battle; /* the one last shown */
    int rounds;      /* that it had then */
    Playback replay;
} Armoury;

/* Puts the replay at the last round, if the battle is another or has gone on. */
void armoury_watch(Armoury *armoury, BattleId battle, int rounds);

/* NULL if there is none. */
const Layout *armoury_draft(const Armoury *armoury, ShipDesignId design);

/* Both begin the trial again. */
void armoury_keep_draft(Armoury *armoury, ShipDesignId design, const Layout *layout);
void armoury_drop_draft(Armoury *armoury, ShipDesignId design);

void armoury_advance(Armoury *armoury, float seconds);

/* The same, but no shot flies and no current flows, and each round shows at once. */
void armoury_cut(Armoury *armoury, float seconds);
void armoury_free(Armoury *armoury);
