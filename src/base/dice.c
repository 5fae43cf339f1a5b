#include "base/dice.h"

#include "base/hash.h"
#include "base/memory.h"

#include <assert.h>

__extension__ typedef unsigned __int128 Wide;

Dice dice_begin(uint64_t seed, const char *purpose, int64_t month, int64_t entity)
{
    uint64_t key[] = {seed, hash_string(0, purpose), (uint64_t)month, (uint64_t)entity};
    return (Dice){.key = hash_bytes(0, key, sizeof key)};
}

uint64_t dice_bits(Dice *dice)
{
    uint64_t bits = hash_bytes(0, dice, sizeof *dice);
    dice->counter++;
    return bits;
}

int64_t dice_between(Dice *dice, int64_t low, int64_t high)
{
    assert(low <= high);
    Wide width = (Wide)((uint64_t)high - (uint64_t)low) + 1;
    return (int64_t)((uint64_t)low + (uint64_t)((dice_bits(dice) * width) >> 64));
}

int dice_index(Dice *dice, int count)
{
    return (int)dice_between(dice, 0, count - 1);
}

int dice_weighted(Dice *dice, const int64_t *weights, int count)
{
    int64_t total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    if (total <= 0)
        return -1;
    int64_t roll = dice_between(dice, 0, total - 1);
    int chosen = 0;
    while (chosen < count - 1 && roll >= weights[chosen])
        roll -= weights[chosen++];
    return chosen;
}

int32_t *dice_shuffled(Dice *dice, int count)
{
    int32_t *numbers = NEW(int32_t, count);
    for (int i = 0; i < count; i++) {
        int place = dice_index(dice, i + 1);
        numbers[i] = numbers[place];
        numbers[place] = i + 1;
    }
    return numbers;
}

bool dice_chance(Dice *dice, Fixed chance)
{
    return dice_between(dice, 0, FIXED_ONE - 1) < chance;
}

double dice_unit(Dice *dice)
{
    return (double)(dice_bits(dice) >> 11) * 0x1p-53;
}
