#include "nyan/number.h"

#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static const char decimal_digits[] = "0123456789";
static const char *const malformed = N_("malformed number; write it like 12, -0.5, 0x1F or inf");
static const char *const out_of_range = N_("this number is out of range");
static const char *const overflow = N_("the result overflows");

static const char *parse_integer(const char *written, int base, NyanValue *number)
{
    errno = 0;
    *number = (NyanValue){NYAN_INT, .integer = strtoll(written, NULL, base)};
    return errno ? out_of_range : NULL;
}

/* The digits and the power of ten are both exact, so one division rounds correctly. */
static double parse_short_real(const char *digits, const char *point)
{
    double all = 0, scale = 1;
    for (const char *at = digits; *at; at++) {
        if (at != point)
            all = all * 10 + (*at - '0');
        if (at > point)
            scale *= 10;
    }
    return all / scale;
}

/* strtod() expects the locale's decimal mark, so it is given 15e-1 in place of 1.5. */
static double parse_long_real(const char *digits, const char *point)
{
    Text shifted = {0};
    text_printf(&shifted, "%.*s%se-%zu", (int)(point - digits), digits, point + 1,
                strlen(point + 1));
    double real = strtod(text_string(&shifted), NULL);
    text_free(&shifted);
    return real;
}

const char *nyan_number_parse(const char *written, NyanValue *number)
{
    bool negative = written[0] == '-';
    const char *digits = written + negative;
    if (strcmp(digits, "inf") == 0) {
        *number = (NyanValue){NYAN_INT,
                              .integer = negative ? NYAN_INT_MINUS_INFINITY : NYAN_INT_INFINITY};
        return NULL;
    }
    if (digits[0] == '0' && (digits[1] == 'x' || digits[1] == 'X')) {
        size_t length = strspn(digits + 2, "0123456789abcdefABCDEF");
        return length && !digits[2 + length] ? parse_integer(written, 16, number) : malformed;
    }
    const char *point = digits + strspn(digits, decimal_digits);
    if (!*point)
        return parse_integer(written, 10, number);
    if (*point != '.' || point[1 + strspn(point + 1, decimal_digits)] || !digits[1])
        return malformed;
    double real = (strlen(digits) <= DBL_DIG ? parse_short_real : parse_long_real)(digits, point);
    *number = (NyanValue){NYAN_FLOAT, .real = negative ? -real : real};
    return isinf(real) ? out_of_range : NULL;
}

static double as_real(NyanValue number)
{
    if (number.kind == NYAN_FLOAT)
        return number.real;
    if (number.integer == NYAN_INT_INFINITY)
        return INFINITY;
    return number.integer == NYAN_INT_MINUS_INFINITY ? -INFINITY : (double)number.integer;
}

static void print_real(Text *text, double real)
{
    char local[64];
    snprintf(local, sizeof local, "%g", real);
    size_t whole = strspn(local, "-+e0123456789");
    text_append_bytes(text, local, whole);
    /* Whatever stands between the digits is the locale's decimal mark. */
    if (local[whole])
        text_printf(text, ".%s", local + whole + strcspn(local + whole, decimal_digits));
}

void nyan_number_print(Text *text, NyanValue number)
{
    double real = as_real(number);
    if (isinf(real))
        text_append(text, real > 0 ? "inf" : "-inf");
    else if (number.kind == NYAN_INT)
        text_printf(text, "%" PRId64, number.integer);
    else
        print_real(text, real);
}

static const char *from_real(double real, NyanKind kind, NyanValue *number)
{
    if (kind == NYAN_FLOAT)
        *number = (NyanValue){kind, .real = real};
    else if (isinf(real))
        *number =
            (NyanValue){kind, .integer = real > 0 ? NYAN_INT_INFINITY : NYAN_INT_MINUS_INFINITY};
    else if (real > -0x1p63 && real < 0x1p63)
        *number = (NyanValue){kind, .integer = (int64_t)real};
    else
        return overflow;
    return NULL;
}

const char *nyan_number_convert(NyanValue *number, NyanKind kind)
{
    return number->kind == kind ? NULL : from_real(as_real(*number), kind, number);
}

static const char *combine_integers(int64_t *integer, Operator operation, int64_t operand)
{
    bool wrapped = false;
    if (operation == OPERATOR_ADD)
        wrapped = __builtin_add_overflow(*integer, operand, integer);
    else if (operation == OPERATOR_SUBTRACT)
        wrapped = __builtin_sub_overflow(*integer, operand, integer);
    else if (operation == OPERATOR_MULTIPLY)
        wrapped = __builtin_mul_overflow(*integer, operand, integer);
    else
        *integer /= operand;
    bool infinite = *integer == NYAN_INT_INFINITY || *integer == NYAN_INT_MINUS_INFINITY;
    return wrapped || infinite ? overflow : NULL;
}

static double combine_reals(double a, Operator operation, double b)
{
    if (operation == OPERATOR_ADD)
        return a + b;
    if (operation == OPERATOR_SUBTRACT)
        return a - b;
    if (operation == OPERATOR_MULTIPLY)
        return a * b;
    return isfinite(a) && isinf(b) ? 0 : a / b;
}

const char *nyan_number_combine(NyanValue *number, Operator operation, NyanValue operand)
{
    double a = as_real(*number), b = as_real(operand);
    bool finite = isfinite(a) && isfinite(b);
    if (operation == OPERATOR_DIVIDE && b == 0)
        return N_("division by zero");
    if (finite && number->kind == NYAN_INT && operand.kind == NYAN_INT)
        return combine_integers(&number->integer, operation, operand.integer);

    double result = combine_reals(a, operation, b);
    if (isnan(result))
        return N_("this use of infinity is undefined");
    return finite && isinf(result) ? overflow : from_real(result, number->kind, number);
}
