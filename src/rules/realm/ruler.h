/* The ruler whom the first seat designs, within a budget of points. */
#pragma once

#include "model/setup.h"

/* One of ordinary skills and no traits, whose name is left to the founding. */
Ruler ruler_ordinary(void);

/* A point for each point of skill, some for youth, and each trait's price. */
int ruler_cost(const Content *content, const Ruler *ruler);

/* Refuses one who is out of range or over the budget, or whose traits do not go together. */
bool ruler_check(const Content *content, const Ruler *ruler, Error *error);
