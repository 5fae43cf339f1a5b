#include "base/fixed.h"

#include <assert.h>

__extension__ typedef unsigned __int128 Wide;

static Wide magnitude(int64_t value)
{
    return (Wide)(value < 0 ? -value : value);
}

static int64_t saturated(Wide quotient, bool is_negative)
{
    int64_t held = quotient > FIXED_MAX ? FIXED_MAX : (int64_t)quotient;
    return is_negative ? -held : held;
}

int64_t fixed_muldiv_wide(int64_t value, int64_t numerator, int64_t denominator)
{
    if (!fixed_is_known(value) || !fixed_is_known(numerator) || !fixed_is_known(denominator))
        return FIXED_UNKNOWN;
    if (!value || !numerator || !denominator)
        return 0;
    Wide divisor = magnitude(denominator);
    Wide quotient = (magnitude(value) * magnitude(numerator) + divisor / 2) / divisor;
    return saturated(quotient, (value < 0) ^ (numerator < 0) ^ (denominator < 0));
}

Fixed fixed_mul_trunc_wide(Fixed a, Fixed b)
{
    if (!fixed_is_known(a) || !fixed_is_known(b))
        return FIXED_UNKNOWN;
    return saturated(magnitude(a) * magnitude(b) / FIXED_ONE, (a < 0) ^ (b < 0));
}

Fixed fixed_sqrt(Fixed value)
{
    if (!fixed_is_known(value))
        return FIXED_UNKNOWN;
    if (value <= 0)
        return 0;
    /* Newton's method falls steadily to the root from any guess above it. */
    Wide square = (Wide)value * FIXED_ONE;
    int bits = 64 - __builtin_clzll((uint64_t)value) + 20;
    Wide root = (Wide)1 << ((bits + 1) / 2);
    for (;;) {
        Wide next = (root + square / root) / 2;
        if (next >= root)
            return (Fixed)root;
        root = next;
    }
}

void fixed_split(int64_t total, const int64_t *weights, int count, int64_t *shares)
{
    int64_t whole = 0;
    for (int i = 0; i < count; i++) {
        assert(weights[i] >= 0);
        whole = fixed_add(whole, weights[i]);
    }
    /* Rounding the running total, not each share, leaves no remainder. */
    int64_t weighed = 0, given = 0;
    for (int i = 0; i < count; i++) {
        weighed = fixed_add(weighed, whole ? weights[i] : 1);
        int64_t due = fixed_muldiv(total, weighed, whole ? whole : count);
        shares[i] = due - given;
        given = due;
    }
}

Fixed fixed_from_double(double value)
{
    double scaled = value * (double)FIXED_ONE;
    if (!(scaled > -4.6e18 && scaled < 4.6e18))
        return scaled < 0 ? -FIXED_MAX : FIXED_MAX;
    return (Fixed)(scaled < 0 ? scaled - 0.5 : scaled + 0.5);
}
