#include "base/language/plural.h"

#include "base/array.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

typedef struct Formula {
    const char *at;
    uint64_t n;
    bool broken;
} Formula;

typedef enum Operator {
    EITHER,
    BOTH,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    BELOW,
    ABOVE,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    REMAINDER,
} Operator;

/* A sign comes before any other that it begins with. The higher its rank, the tighter it binds. */
static const struct {
    const char *sign;
    int rank;
} operators[] = {
    [EITHER] = {"||", 1},   [BOTH] = {"&&", 2},     [EQUAL] = {"==", 3}, [UNEQUAL] = {"!=", 3},
    [AT_MOST] = {"<=", 4},  [AT_LEAST] = {">=", 4}, [BELOW] = {"<", 4},  [ABOVE] = {">", 4},
    [PLUS] = {"+", 5},      [MINUS] = {"-", 5},     [TIMES] = {"*", 6},  [OVER] = {"/", 6},
    [REMAINDER] = {"%", 6},
};

static uint64_t apply(Operator operation, uint64_t a, uint64_t b)
{
    const uint64_t results[] = {
        [EITHER] = a || b,
        [BOTH] = a && b,
        [EQUAL] = a == b,
        [UNEQUAL] = a != b,
        [AT_MOST] = a <= b,
        [AT_LEAST] = a >= b,
        [BELOW] = (a < b),
        [ABOVE] = (a > b),
        [PLUS] = a + b,
        [MINUS] = a - b,
        [TIMES] = a * b,
        [OVER] = b ? a / b : 0,
        [REMAINDER] = b ? a % b : 0,
    };
    return results[operation];
}

static bool take(Formula *formula, const char *sign)
{
    formula->at += strspn(formula->at, " \t");
    bool found = strncmp(formula->at, sign, strlen(sign)) == 0;
    formula->at += found ? strlen(sign) : 0;
    return found;
}

static uint64_t read_choice(Formula *formula);

static uint64_t read_operand(Formula *formula)
{
    if (take(formula, "n"))
        return formula->n;
    if (take(formula, "!"))
        return !read_operand(formula);
    uint64_t value = 0;
    if (take(formula, "(")) {
        value = read_choice(formula);
        formula->broken |= !take(formula, ")");
        return value;
    }
    formula->broken |= !isdigit((unsigned char)*formula->at);
    while (isdigit((unsigned char)*formula->at))
        value = value * 10 + (uint64_t)(*formula->at++ - '0');
    return value;
}

/* Operands, and the operators between them that have at least this rank. */
static uint64_t read_operations(Formula *formula, int rank)
{
    uint64_t value = read_operand(formula);
    for (int i = 0; i < COUNT_OF(operators); i++)
        if (operators[i].rank >= rank && take(formula, operators[i].sign)) {
            value = apply((Operator)i, value, read_operations(formula, operators[i].rank + 1));
            i = -1;
        }
    return value;
}

static uint64_t read_choice(Formula *formula)
{
    uint64_t condition = read_operations(formula, 1);
    if (!take(formula, "?"))
        return condition;
    uint64_t if_so = read_choice(formula);
    formula->broken |= !take(formula, ":");
    uint64_t if_not = read_choice(formula);
    return condition ? if_so : if_not;
}

int plural_form(const char *text, int64_t count)
{
    if (strlen(text) > PLURAL_FORMULA_LIMIT)
        return -1;
    Formula formula = {text, count < 0 ? -(uint64_t)count : (uint64_t)count};
    uint64_t form = read_choice(&formula);
    return formula.broken || *formula.at ? -1 : (int)MIN(form, INT32_MAX);
}
