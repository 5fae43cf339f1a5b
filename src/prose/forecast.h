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
const char *augury_name(Teller teller, const Forecast *forecast, Augury augury);
Unit augury_unit(Augury augury);

/* What the order has changed by the last month. */
Fixed augury_change(const Forecast *forecast, Augury augury);
Mood augury_mood(const Forecast *forecast, Augury augury);
