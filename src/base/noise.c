#include "base/noise.h"

/* A cell is this many steps across. */
enum { CELL = 1 << 16 };

/* Of a number that is not negative, which makes the division a shift. */
static inline int64_t in_cells(int64_t steps)
{
    return (int64_t)((uint64_t)steps / CELL);
}

/* Corners lie in rows a cell apart, and each row is shifted by half a cell, so `halves` counts half
 * cells along it. Each corner slopes in one of twelve directions. */
static inline int64_t corner(uint64_t seed, int64_t halves, int64_t row, int period, int64_t x,
                             int64_t y)
{
    /* They go on for three quarters of another turn, to give the sines. */
    static const int32_t cosines[21] = {65536,  56756,  32768,  0,      -32768, -56756, -65536,
                                        -56756, -32768, 0,      32768,  56756,  65536,  56756,
                                        32768,  0,      -32768, -56756, -65536, -56756, -32768};
    int64_t dx = x - halves * (CELL / 2), dy = y - row * CELL;
    int64_t weight = CELL * 4 / 5 - in_cells(dx * dx + dy * dy);
    if (weight <= 0)
        return 0;
    uint64_t bits = seed + ((uint64_t)halves & (2U * (unsigned)period - 1)) * 0x9e3779b97f4a7c15U +
                    ((uint64_t)row & ((unsigned)period - 1)) * 0xc2b2ae3d27d4eb4fU;
    bits = (bits ^ bits >> 31) * 0xd6e8feb86659fd93U;
    bits = (bits ^ bits >> 29) * 0xd6e8feb86659fd93U;
    uint32_t turn = (uint32_t)(bits >> 32) % 12;
    weight = in_cells(weight * weight);
    return in_cells(weight * weight) * ((dx * cosines[turn] + dy * cosines[turn + 9]) / CELL);
}

/* Where a coordinate falls within the period, in steps. */
static int64_t steps_within(Fixed cells, int period)
{
    Fixed part = cells % FIXED_ONE;
    uint64_t whole = (uint64_t)(cells / FIXED_ONE - (part < 0)) & ((unsigned)period - 1);
    return (int64_t)whole * CELL + (part < 0 ? part + FIXED_ONE : part) * CELL / FIXED_ONE;
}

Fixed noise_simplex(uint64_t seed, Fixed x, Fixed y, int period)
{
    const Fixed gain = 10900000;
    int64_t across = steps_within(x, period), up = steps_within(y, period);
    int64_t slanted = across + up / 2, column = in_cells(slanted), row = in_cells(up);
    int64_t halves = 2 * column - row;
    bool lower = slanted - column * CELL >= up - row * CELL;
    int64_t sum = corner(seed, halves, row, period, across, up) +
                  corner(seed, halves + (lower ? 2 : -1), row + !lower, period, across, up) +
                  corner(seed, halves + 1, row + 1, period, across, up);
    return sum / CELL * gain / CELL;
}
