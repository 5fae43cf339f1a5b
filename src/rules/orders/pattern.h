/* The pattern of an order's text, as model/order.h declares it: words and arguments in turn.
 * Private to this folder. */
#pragma once

#include "rules/orders/text.h"

typedef struct Step {
    const char *words; /* before the argument */
    size_t length;
    const Field *argument; /* NULL at the end of the pattern */
    bool is_optional;      /* with its words */
    OrderKind kind;
    const char *rest;
} Step;

Step step_first(OrderKind kind);
Step step_next(Step step);

/* The argument of an order of the step's kind. One that is optional and left out is empty. */
const char *step_write(Arena *arena, const State *state, Step step, const Order *order,
                       Naming naming);
bool step_read(Arena *arena, const State *state, Step step, Order *order, const char *typed,
               Error *error);
const char *step_usage(Arena *arena, Step step);
