/* Random draws from the intervals and odds that content gives. Private to this layer. */
#pragma once

#include "base/dice.h"
#include "content/cosmos.h"

double draw_even(Dice *dice, double low, double high);

/* Each ratio is as likely as any other: as often from 1 to 2 as from 2 to 4. */
double draw_scaled(Dice *dice, Interval interval);

/* From -1 to 1, bell-shaped, with a standard deviation of a third. */
double draw_bell(Dice *dice);

/* The weight of a definition, or `missing` if it is not listed. */
Fixed odds_weight(Odds odds, int32_t n, Fixed missing);

/* Chooses by weight in one pass, among things that need not be held in an array. */
typedef struct WeightedPick {
    Dice *dice;
    int64_t total;
    int winner; /* stays as it was set until something with a weight is entered */
} WeightedPick;

void weighted_pick_enter(WeightedPick *pick, int entry, int64_t weight);
