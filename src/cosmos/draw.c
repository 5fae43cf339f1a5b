#include "cosmos/draw.h"

#include "cosmos/real.h"

double draw_even(Dice *dice, double low, double high)
{
    return low + (high - low) * dice_unit(dice);
}

double draw_scaled(Dice *dice, Interval interval)
{
    return real_blend(interval.low, interval.high, dice_unit(dice));
}

double draw_bell(Dice *dice)
{
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += dice_unit(dice);
    return sum / 1.5 - 1;
}

Fixed odds_weight(Odds odds, int32_t n, Fixed missing)
{
    EACH(entry, odds)
        if (entry->n == n)
            return entry->weight;
    return missing;
}

void weighted_pick_enter(WeightedPick *pick, int entry, int64_t weight)
{
    if (weight <= 0)
        return;
    pick->total = fixed_add(pick->total, weight);
    if (dice_between(pick->dice, 1, pick->total) <= weight)
        pick->winner = entry;
}
