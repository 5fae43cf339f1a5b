/* How each kind of order is carried out. Private to this layer. */
#pragma once

#include "model/world.h"

/* Orders of the first round leave the index as it is until the round ends. Offers are of that
 * round, so that one can be answered in the month that it is made. */
typedef enum Round { ROUND_WORKS, ROUND_REPLIES, ROUND_COURT, ROUND_COUNT } Round;

/* Each kind has one, called `KEY_resolver`, beside its topic. */
typedef struct OrderResolver {
    Round round;
    void (*resolve)(World *world, const Order *order); /* as the month ends; may be NULL */
    void (*give)(World *world, Order *order);          /* as it is given; may be NULL */
    bool is_final;                                     /* it cannot be undone */
} OrderResolver;

#define DECLARE_RESOLVER(constant, key, ...) extern const OrderResolver key##_resolver;
FOR_KINDS(ORDER_KINDS, DECLARE_RESOLVER)
