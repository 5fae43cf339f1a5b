/* What a House may expect of the coming months, with an order and without it. */
#pragma once

#include "model/order.h"

enum { USUAL_FORECAST = 12, LONGEST_FORECAST = 60 };

/* Those of the House, then of the world and of the vassal that the order concerns. */
// clang-format off
#define FORECAST_CHOICES(X)                                                              \
    X(FORECAST_CROWNS, "crowns") X(FORECAST_POWER, "power")                                \
    X(FORECAST_SUPPORT, "support") X(FORECAST_VOTES, "votes") \
    X(FORECAST_STANDING, "standing") X(FORECAST_VASSALS, "vassals_loyalty") \
    X(FORECAST_WORLD_SUPPORT, "world_support") X(FORECAST_WORLD_UNREST, "world_unrest")    \
    X(FORECAST_WORLD_PEOPLE, "world_millions") X(FORECAST_LOYALTY, "loyalty")
// clang-format on
DECLARE_CHOICES(ForecastFigure, FORECAST_CHOICES);

typedef struct Forecast {
    Order order;
    PlanetId planet;   /* none unless it concerns a world that the House may come to know within */
    HouseId vassal;    /* none unless it concerns a House that has a liege */
    bool is_of_motion; /* it sets that motion passed, at once, against its never being heard */
    bool has_vassals;
    int first_month, months;
    /* By month, from 0 for the present before the order is paid for. */
    Fixed without[ForecastFigure_COUNT][LONGEST_FORECAST + 1],
        with[ForecastFigure_COUNT][LONGEST_FORECAST + 1];
} Forecast;

static inline bool forecast_has(const Forecast *forecast, ForecastFigure figure)
{
    if (figure == FORECAST_VASSALS)
        return forecast->has_vassals;
    if (figure == FORECAST_LOYALTY)
        return forecast->vassal.n;
    bool of_world = figure == FORECAST_WORLD_SUPPORT || figure == FORECAST_WORLD_UNREST ||
                    figure == FORECAST_WORLD_PEOPLE;
    return !of_world || forecast->planet.n;
}
