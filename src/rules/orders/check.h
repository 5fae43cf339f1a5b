/* Whether an order may be given, and at what price. Buttons, the AI and the simulation all ask
 * here, and the answer never depends on anything hidden from the House that asks. */
#pragma once

#include "model/index.h"

typedef struct Price {
    int points;
    Fixed crowns;
} Price;

typedef enum RefusalKind {
    REFUSAL_NONE,
    REFUSAL_POINTS,
    REFUSAL_CROWNS,
    REFUSAL_ADM,
    REFUSAL_REQUIREMENT,
    REFUSAL_OUTSIDE_DOMAIN,
    REFUSAL_NOT_HOLDING,
    REFUSAL_SETTLED,
    REFUSAL_NOT_FOREIGN,
    REFUSAL_NOT_PROVINCE,
    REFUSAL_IS_CAPITAL,
    REFUSAL_NO_DESIGNATION,
    REFUSAL_TAKES_NO_DESIGNATION,
    REFUSAL_NOT_DESIGNATED,
    REFUSAL_NO_SECONDARY,
    REFUSAL_NO_PLOT,
    REFUSAL_CHARTED,
    REFUSAL_CONFLICT,
    REFUSAL_NO_CAPITAL,
    REFUSAL_ALREADY_RUNNING,
    REFUSAL_ALREADY_ORDERED,
    REFUSAL_ALREADY_SO,
    REFUSAL_ALREADY_THERE,
    REFUSAL_NOT_RUNNING,
    REFUSAL_LIEGES_EDICT,
    REFUSAL_TRAVELLING,
    REFUSAL_NO_ADMINISTRATOR,
    REFUSAL_DEAD,
    REFUSAL_NOT_SUBJECT,
    REFUSAL_NOT_VASSAL,
    REFUSAL_IS_HEAD,
    REFUSAL_HAS_POST,
    REFUSAL_ON_PROJECT,
    REFUSAL_CALLED_ALREADY,
    REFUSAL_COUNT,
} RefusalKind;

/* prose/order.h puts one into words. */
typedef struct Refusal {
    RefusalKind kind;
    Fixed needed, available;
    PlanetId planet;
    CharacterId character;
    const char *reason; /* a requirement's own, or the name of what stands in the way */
} Refusal;

#define ALLOWED ((Refusal){REFUSAL_NONE})

/* One row for each kind of order. */
typedef struct OrderRule {
    /* The text form. %e is an edict, %j a project, %a an action, %p a planet and %c a character.
     * %d is a designation and %t a list of contributors; either may be left out, along with the
     * words before it. */
    const char *pattern;
    Price (*price)(const State *state, const Order *order); /* NULL if it is free */
    Refusal (*check)(const State *state, const Order *order);
} OrderRule;

const OrderRule *order_rule(OrderKind kind);

/* Whether the order names just what its pattern does. The functions below assume so. */
bool order_is_well_formed(const Order *order);

Price order_price(const State *state, const Order *order);

/* Everything but the price, for an order that has been paid for. */
Refusal order_check_unpriced(const State *state, const Order *order);

Refusal order_check(const State *state, const Order *order);
