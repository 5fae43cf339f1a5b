/* A battle, round by round: guns and missiles against shields and then hull, until one side's
 * morale breaks and it withdraws under fire. It knows nothing of whose the ships are, so real
 * battles, their odds and trial fights are all the same sums. */
#pragma once

#include "base/dice.h"
#include "rules/war/grid.h"

enum { APPROACH_ROUNDS = 3, WITHDRAWAL_ROUNDS = 2 };

typedef struct Squadron {
    Ship ship;
    Fixed count; /* of sound ships: two at half their hull are one */
    int plan[Stage_COUNT];
} Squadron;

/* The first squadron is the flagship's, whose route may be chosen in each round. */
typedef struct Fleet {
    ARRAY(Squadron) squadrons;
    Fixed batteries; /* the strength of guns in orbit */
    Fixed skill;     /* a factor on the harm that it does */
} Fleet;

/* One side as the battle has left it. */
typedef struct Line {
    Fixed whole_hull, whole_shields;
    Fixed hull, shields, morale;
    Fixed fortune; /* a factor on the harm that it does, for the whole battle */
} Line;

typedef struct Combat {
    const Content *content;
    Fleet fleets[Side_COUNT];
    Line lines[Side_COUNT];
    Dice dice;
    int round;    /* those fought */
    int broke_in; /* the round after which a side broke; 0 until one has */
    Side loser;
} Combat;

/* Takes over the fleets. */
Combat combat_begin(const Content *content, Fleet attack, Fleet defence, Dice dice);
void combat_free(Combat *combat);

bool combat_is_over(const Combat *combat);

enum { BY_THE_PLAN = -1 };

/* Fights a round with each flagship on that route, and tells how it went, for no battle. `flows`
 * may be NULL, or receives each flagship's. */
Bout combat_round(Combat *combat, const int routes[Side_COUNT], Flow flows[Side_COUNT]);

/* The attack's chance, from fighting it out many times by the plans with other dice. The combat
 * must not have begun. */
Fixed combat_odds(const Combat *combat, int trials);

/* About that of a ship of the line. */
#define ORDINARY_MIGHT FIXED(10)

/* What a ship is worth. Strengths add up. */
Fixed ship_might(Ship ship, const int plan[Stage_COUNT]);

/* The routes that a commander would choose. */
void ship_best_plan(const Ship *ship, int plan[Stage_COUNT]);

/* What a commander's skill does to a fleet's. */
Fixed command_factor(const War *figures, int skill);

/* The chance that one strength beats another. This rule of thumb is for politics, where the line of
 * battle is not yet known. */
Fixed strength_odds(Fixed attack, Fixed defence);
