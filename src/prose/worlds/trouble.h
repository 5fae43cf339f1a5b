/* What is wrong with a world, why, and what comes of leaving it. */
#pragma once

#include "prose/phrase.h"

/* "A deficit"; and after a label's colon, "a deficit". */
const char *trouble_title(Trouble trouble);
const char *trouble_name(Trouble trouble);

typedef struct TroubleReport {
    Phrase cause;           /* one or two sentences, with the figures that show it */
    const char *if_ignored; /* to follow a label's colon; NULL for TROUBLE_NONE */
    EventId event;          /* that began it, if one did */
} TroubleReport;

/* Of a trouble that a world has. The viewer must see its private figures. */
TroubleReport trouble_report(Teller teller, PlanetId id, Trouble trouble);

/* The designation that is its chief cause, if one is. */
DesignationId trouble_culprit(const State *state, PlanetId id, Trouble trouble);
