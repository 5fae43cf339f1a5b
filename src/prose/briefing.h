/* What needs a ruler's attention. */
#pragma once

#include "prose/phrase.h"

typedef struct Alert {
    const char *title;
    Phrase body;
    const char *if_ignored; /* to follow a label's colon */
    HouseId house;          /* whom it concerns */
    /* One about research, a war, a plan or a feud names the table of such things, and no row of it.
     * So do the convoys, for a Gale's stores; the markets, with a good; and the pacts, with a
     * House.
     */
    Link subject;
    EventId cause;
    int urgency;
} Alert;

typedef SPAN(Alert) Alerts;

/* Most urgent first. */
Alerts briefing_alerts(Teller teller);
/* Whether it is of a danger to the reign itself, and so comes before any matter. */
bool alert_is_dire(const Alert *alert);
