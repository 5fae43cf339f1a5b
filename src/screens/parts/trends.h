/* The course of a world's figures over the months on record. */
#pragma once

#include "screens/screen.h"

typedef enum Trend {
    TREND_POPULATION,
    TREND_SUPPORT,
    TREND_UNREST,
    TREND_FOOD,
    TREND_REVENUE,
} Trend;

/* A small line that fills the rest of the open row. */
void trend_line(Screen *screen, PlanetId planet, Trend trend);

/* A chart with axes. That of support shows unrest too. */
void trend_chart(Screen *screen, PlanetId planet, Trend trend);
