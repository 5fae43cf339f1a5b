/* What a ship does with its power, in numbers. */
#pragma once

#include "rules/war/grid.h"
#include "screens/screen.h"

/* A strip of the figures of its next round on a route, each against route 0. */
void ship_readout(Screen *screen, const Ship *ship, int route);

/* The same as a table, against the saved design too. */
void ship_round_figures(Screen *screen, const Ship *draft, const Ship *saved, int route);

/* Its strength and speed by its best plan, and that plan. Both ships are fully charged. */
void ship_plan_figures(Screen *screen, const Ship *draft, const Ship *saved);
