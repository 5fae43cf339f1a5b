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

typedef struct WarPagesState {
    float seconds; /* moves power and shots */

    ARRAY(Draft) drafts; /* of the designs that have been changed */
    ShipDesignId design; /* the one last shown */
    int route, tool, bench;
    bool drained; /* it is shown with no charge */
    Trial trial;
    Playback trial_playback; /* of the trial */

    BattleId battle; /* the one last shown */
    int rounds;      /* that it had then */
    Playback replay;
} WarPagesState;

/* Puts the replay at the last round, if the battle is another or has gone on. */
void war_pages_watch(WarPagesState *war_pages, BattleId battle, int rounds);

/* NULL if there is none. */
const Layout *war_pages_draft(const WarPagesState *war_pages, ShipDesignId design);

/* Both begin the trial again. */
void war_pages_keep_draft(WarPagesState *war_pages, ShipDesignId design, const Layout *layout);
void war_pages_drop_draft(WarPagesState *war_pages, ShipDesignId design);

void war_pages_advance(WarPagesState *war_pages, float seconds);

/* The same, but no shot flies and no current flows, and each round shows at once. */
void war_pages_cut(WarPagesState *war_pages, float seconds);
void war_pages_free(WarPagesState *war_pages);
