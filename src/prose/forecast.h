/* A forecast in words. */
#pragma once

#include "model/forecast.h"
#include "prose/figure.h"
#include "prose/phrase.h"

/* What it leaves out. */
const char *forecast_caveat(const Forecast *forecast);

/* "Your crowns", "Unrest on Vesta". */
const char *figure_name(Teller teller, const Forecast *forecast, ForecastFigure figure);
Unit figure_unit(ForecastFigure figure);

/* What the order has changed by the last month. */
Fixed forecast_change(const Forecast *forecast, ForecastFigure figure);
Mood figure_mood(const Forecast *forecast, ForecastFigure figure);
