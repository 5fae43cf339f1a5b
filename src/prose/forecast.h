/* A forecast in words. */
#pragma once

#include "model/forecast.h"
#include "prose/figure.h"
#include "prose/phrase.h"

/* A message, for _(). */
#define FORECAST_CAVEAT                                                                           \
    N_("This is one way that it could go, from what you know. Nobody gives any other order, and " \
       "worlds beyond your domain stand still.")

/* "Your crowns", "Unrest on Vesta". */
const char *figure_name(Teller teller, const Forecast *forecast, ForecastFigure figure);
Unit figure_unit(ForecastFigure figure);

/* What the order has changed by the last month. */
Fixed forecast_change(const Forecast *forecast, ForecastFigure figure);
Mood figure_mood(const Forecast *forecast, ForecastFigure figure);
