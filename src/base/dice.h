/* Keyed randomness. A roll is the hash of (seed, purpose, month, entity, counter), so a new use of
 * chance shifts no other, and no result depends on the order in which entities are visited.
 *
 * Never roll twice in one expression or initialiser: C leaves their order to the compiler.
 */
#pragma once

#include "base/fixed.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Dice {
    uint64_t key;
    uint64_t counter;
} Dice;

/* `purpose` is a few words that no other use of chance has, such as "death of old age". */
Dice dice_begin(uint64_t seed, const char *purpose, int64_t month, int64_t entity);

uint64_t dice_bits(Dice *dice);

/* From `low` to `high`, both included. Serves Fixed values too. */
int64_t dice_between(Dice *dice, int64_t low, int64_t high);

/* From `least` to `spread` more. */
static inline int64_t dice_from(Dice *dice, int64_t least, int64_t spread)
{
    return dice_between(dice, least, least + spread);
}

/* From 0 to count - 1. */
int dice_index(Dice *dice, int count);

/* An index, each as likely as its weight; -1 if every weight is zero. */
int dice_weighted(Dice *dice, const int64_t *weights, int count);

/* The numbers from 1 to `count`, in any order. The caller frees them. */
int32_t *dice_shuffled(Dice *dice, int count);

/* True with a chance from 0 to FIXED_ONE. */
bool dice_chance(Dice *dice, Fixed chance);

/* From 0 up to but not including 1, for the cosmos and the client. */
double dice_unit(Dice *dice);
