/* Real arithmetic that gives the same result everywhere. Private to this layer.
 *
 * IEEE 754 fixes every bit of + - * / and sqrt, but libm's other functions differ in their last
 * bits between libraries and CPUs. These round such results to a float's 24 bits before anything
 * is built on them, and the layer calls libm's transcendental functions in no other way.
 */
#pragma once

#include <math.h>

#define PI 3.14159265358979323846

static inline double real_exp(double x)
{
    return (float)exp(x);
}

static inline double real_log10(double x)
{
    return (float)log10(x);
}

static inline double real_pow(double base, double exponent)
{
    return (float)pow(base, exponent);
}

/* Angles are in degrees. */
static inline double real_cos(double angle)
{
    return (float)cos(angle * (PI / 180));
}

static inline double real_sin(double angle)
{
    return (float)sin(angle * (PI / 180));
}

static inline double real_atan2(double y, double x)
{
    return (float)(atan2(y, x) * (180 / PI));
}

static inline double real_clamp(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

static inline double real_square(double x)
{
    return x * x;
}

static inline double real_fourth_power(double x)
{
    return real_square(x * x);
}

static inline double real_fourth_root(double x)
{
    return sqrt(sqrt(x));
}

/* A share of the way from one value to another: by ratio, unless either is zero. */
static inline double real_blend(double from, double to, double share)
{
    return from > 0 && to > 0 ? from * real_pow(to / from, share) : from + (to - from) * share;
}
