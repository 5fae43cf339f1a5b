/* The sources of a briefing's alerts. Private to this layer. */
#pragma once

#include "prose/briefing.h"
#include "rules/worlds/trouble.h"

typedef ARRAY(Alert) AlertList;

/* A world's urgency is its trouble's rank, so these are on the same scale. */
enum {
    URGENCY_EVIDENCE = TROUBLE_DECAY,
    URGENCY_FIND = TROUBLE_UNEMPLOYMENT,
    URGENCY_SUPPLY = TROUBLE_EMBARGO,
    URGENCY_PROMISE = TROUBLE_EMBARGO,
    URGENCY_COMPLAINT = TROUBLE_DISAFFECTION,
    URGENCY_SCHOLARS = TROUBLE_CROWDING,
    URGENCY_GALE = TROUBLE_RIOTS,
    URGENCY_NOVA = TROUBLE_RIOTS,
    URGENCY_RUIN = 100
};

/* Plots, evidence, servants and the succession. */
void alerts_of_court(Teller teller, AlertList *alerts);

/* Wars, writs, plans, feuds, promises and discontent. */
void alerts_of_houses(Teller teller, AlertList *alerts);

/* Motions that touch the viewer, and awards against it. */
void alerts_of_diet(Teller teller, AlertList *alerts);

/* Unready worlds, goods that are short, trade rights that run out, and finds. */
void alerts_of_supply(Teller teller, AlertList *alerts);

/* Worlds of the viewer's domain whose star is about to erupt. */
void alerts_of_novas(Teller teller, AlertList *alerts);
