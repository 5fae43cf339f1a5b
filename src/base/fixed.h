/* The simulation's numbers: 64-bit fixed point with a scale of one million.
 *
 * Results round to the nearest, halves away from zero, and saturate instead of overflowing. An
 * unknown operand gives an unknown result, so a figure made from hidden ones is never a wrong one.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int64_t Fixed;

#define FIXED_ONE INT64_C(1000000)
#define FIXED_MAX (INT64_MAX / 2)

/* Whatever lies beyond FIXED_MAX, on either side, is unknown. This is far enough out to stay there
 * when a plain + or - adds anything to it or changes its sign. To multiply or divide, use the
 * functions. */
#define FIXED_UNKNOWN (INT64_MIN / 4 * 3)

static inline bool fixed_is_known(Fixed value)
{
    return (uint64_t)value + FIXED_MAX <= 2 * (uint64_t)FIXED_MAX;
}

/* Constants: FIXED(3) is three, PERCENT(25) is a quarter. */
#define FIXED(whole) ((Fixed)(whole)*FIXED_ONE)
#define PERCENT(whole) ((Fixed)(whole) * (FIXED_ONE / 100))

/* value * numerator / denominator, with a 128-bit product. Dividing by zero gives zero. */
int64_t fixed_muldiv_wide(int64_t value, int64_t numerator, int64_t denominator);

static inline int64_t fixed_muldiv(int64_t value, int64_t numerator, int64_t denominator)
{
    int64_t product;
    if (__builtin_mul_overflow(value, numerator, &product) || denominator <= 0 ||
        denominator > FIXED_MAX)
        return fixed_muldiv_wide(value, numerator, denominator);
    /* The usual case. An unknown factor cannot give such a product. */
    if (product > 0 && product <= FIXED_MAX)
        return (int64_t)((uint64_t)(product + denominator / 2) / (uint64_t)denominator);
    if (!fixed_is_known(product) || !fixed_is_known(value) || !fixed_is_known(numerator))
        return fixed_muldiv_wide(value, numerator, denominator);
    return (product - denominator / 2) / denominator;
}

/* Also scales a plain integer: fixed_mul(people, share) is people. */
static inline Fixed fixed_mul(Fixed a, Fixed b)
{
    return fixed_muldiv(a, b, FIXED_ONE);
}

/* Rounds toward zero, so that taking a share of 0.25 is just the same as dividing by 4. */
Fixed fixed_mul_trunc_wide(Fixed a, Fixed b);

static inline Fixed fixed_mul_trunc(Fixed a, Fixed b)
{
    int64_t product;
    if (__builtin_mul_overflow(a, b, &product) || !fixed_is_known(a) || !fixed_is_known(b))
        return fixed_mul_trunc_wide(a, b);
    return product / FIXED_ONE;
}

/* Also the ratio of two plain integers. */
static inline Fixed fixed_div(Fixed a, Fixed b)
{
    return fixed_muldiv(a, FIXED_ONE, b);
}

static inline Fixed fixed_add(Fixed a, Fixed b)
{
    if (!fixed_is_known(a) || !fixed_is_known(b))
        return FIXED_UNKNOWN;
    if (fixed_is_known(a + b))
        return a + b;
    return a > 0 ? FIXED_MAX : -FIXED_MAX;
}

static inline Fixed fixed_sub(Fixed a, Fixed b)
{
    return fixed_is_known(b) ? fixed_add(a, -b) : FIXED_UNKNOWN;
}

static inline Fixed fixed_min(Fixed a, Fixed b)
{
    if (!fixed_is_known(a) || !fixed_is_known(b))
        return FIXED_UNKNOWN;
    return a < b ? a : b;
}

static inline Fixed fixed_max(Fixed a, Fixed b)
{
    if (!fixed_is_known(a) || !fixed_is_known(b))
        return FIXED_UNKNOWN;
    return a > b ? a : b;
}

static inline Fixed fixed_clamp(Fixed value, Fixed low, Fixed high)
{
    return fixed_min(fixed_max(value, low), high);
}

/* Moves `from` a share of the way to `to`. */
static inline Fixed fixed_toward(Fixed from, Fixed to, Fixed share)
{
    return fixed_add(from, fixed_mul(fixed_sub(to, from), share));
}

static inline int64_t fixed_round(Fixed value)
{
    return fixed_muldiv(value, 1, FIXED_ONE);
}

/* The least whole number that is not below a known value. */
static inline int64_t fixed_ceiling(Fixed value)
{
    return value / FIXED_ONE + (value % FIXED_ONE > 0);
}

/* Rounded down. A negative value gives zero. */
Fixed fixed_sqrt(Fixed value);

/* Divides `total` by weights of zero or more, into shares that add up to it exactly. If every
 * weight is zero, the shares are even. `shares` may be `weights`. */
void fixed_split(int64_t total, const int64_t *weights, int count, int64_t *shares);

/* For the cosmos, the client and reports. The simulation never computes with floats. */
Fixed fixed_from_double(double value);

static inline double fixed_to_double(Fixed value)
{
    return (double)value / (double)FIXED_ONE;
}
