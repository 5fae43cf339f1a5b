/* What a House may expect of the coming months, with an order and without it. */
#pragma once

#include "model/order.h"

enum { USUAL_FORECAST = 12, LONGEST_FORECAST = 60 };

/* Those of the House, then of the world and of the vassal that the order concerns. */
// clang-format off
#define AUGURY_CHOICES(X)                                                              \
    X(AUGURY_CROWNS, "crowns") X(AUGURY_POWER, "power")                                \
    X(AUGURY_SUPPORT, "support") X(AUGURY_VOTES, "votes")                              \
    X(AUGURY_WORLD_SUPPORT, "world_support") X(AUGURY_WORLD_UNREST, "world_unrest")    \
    X(AUGURY_WORLD_PEOPLE, "world_millions") X(AUGURY_LOYALTY, "loyalty")
// clang-format on
DECLARE_CHOICES(Augury, AUGURY_CHOICES);

typedef struct Forecast {
    Order order;
    PlanetId planet; /* none unless it concerns a world that the House may come to know within */
    HouseId vassal;  /* none unless it concerns a House that has a liege */
    int first_month, months;
    /* By month, from 0 for the present before the order is paid for. */
    Fixed without[Augury_COUNT][LONGEST_FORECAST + 1], with[Augury_COUNT][LONGEST_FORECAST + 1];
} Forecast;

static inline bool forecast_has(const Forecast *forecast, Augury augury)
{
    if (augury == AUGURY_LOYALTY)
        return forecast->vassal.n;
    bool of_world = augury == AUGURY_WORLD_SUPPORT || augury == AUGURY_WORLD_UNREST ||
                    augury == AUGURY_WORLD_PEOPLE;
    return !of_world || forecast->planet.n;
}
