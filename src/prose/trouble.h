/* A world's main problem, and what its viceroy is doing about it. */
#pragma once

#include "prose/phrase.h"
#include "rules/worlds/people.h"

typedef struct TroubleReport {
    Trouble trouble;
    const char *name; /* such as "hunger" */
    const char *response;
    const char *if_ignored; /* NULL if there is no trouble */
} TroubleReport;

/* The planet must be in the viewer's domain. */
TroubleReport trouble_report(Teller teller, PlanetId id);
