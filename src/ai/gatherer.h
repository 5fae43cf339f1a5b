/* Collecting the orders that are worth their price. Private to this layer. */
#pragma once

#include "ai/appraisal.h"
#include "ai/counsel.h"

typedef struct Gatherer {
    const State *state;
    Concerns concerns;
    Agenda agenda; /* its want is nothing if there is none */
    CounselList *options;
    bool delegated; /* for officers: all that they may do, and not only that whose turn it is */
} Gatherer;

/* False if the order is not worth its price. */
bool gatherer_weigh(const Gatherer *gatherer, const Order *order, Worth worth, Counsel *option);

/* Keeps an order of the House's if it is worth its price. */
void gatherer_offer(Gatherer *gatherer, Order order, Worth worth);

/* The same for one that is worth so many crowns, for one motive. */
void gatherer_offer_for(Gatherer *gatherer, Order order, Motive motive, Fixed crowns);
