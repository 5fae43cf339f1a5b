/* Two histories side by side: how a seat has fared in the game in progress, and in a save. */
#pragma once

#include "screens/realm/fortunes.h"

typedef struct Milestone {
    int month;
    const char *words;
} Milestone;

typedef struct History {
    const char *title, *house;
    int month;
    Curve curves[MEASURE_COUNT];
    SPAN(Milestone) milestones; /* since the two parted */
} History;

/* It keeps nothing of either game, and a zeroed one is closed. */
typedef struct Comparison {
    bool open;
    History ours, theirs;
    int parting; /* the first month whose figures differ, or that only one has reached */
    Arena arena;
} Comparison;

Comparison comparison_make(const Snapshot *ours, const Snapshot *theirs, const char *their_title);
void comparison_free(Comparison *comparison);

/* True when it is done with. */
bool comparison_dialog(Ui *ui, const Comparison *comparison);
