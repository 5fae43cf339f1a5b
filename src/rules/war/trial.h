/* A fight on paper, with nothing at stake: a squadron attacks stock ships of the same cost. */
#pragma once

#include "rules/war/combat.h"

enum { TRIAL_SHIPS = 8 };

typedef struct Trial {
    ShipDesignId foe;
    int routes[ROUND_LIMIT]; /* the attack's in each round; the foe keeps to its best plan */
} Trial;

typedef struct TrialResult {
    Fixed foes; /* ships */
    Fixed odds; /* the attack's, by its best plan and with the fortunes of war */
    Bout bouts[ROUND_LIMIT];
    int rounds;
    Ship ship; /* the attack's, with the charge that it has left */
    bool over;
    Side loser; /* once a side has broken */
} TrialResult;

/* From the start, for so many rounds or until it is over. Fortune favours neither side, and the
 * dice are always the same, so that only designs and routes tell. */
TrialResult trial_fight(const Content *content, const Ship *ship, const Trial *trial, int rounds);
