/* Running the game ahead on what one House knows. */
#pragma once

#include "base/progress.h"
#include "model/forecast.h"
#include "model/snapshot.h"

/* Nobody gives any other order in those months, and both futures have the same dice. The order must
 * be one that could be given. False if it was stopped. */
bool forecast_make(Forecast *forecast, const Snapshot *snapshot, Order order, int months,
                   Progress progress);
