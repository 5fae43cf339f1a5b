/* A Head keeps to a plan, moves it on a step, or gives it up. Private to this layer. */
#pragma once

#include "ai/concerns.h"

/* The plan as it should stand this month. Its want is nothing if there is to be none. */
Agenda agenda_review(const Concerns *concerns, Foresight foresight);

/* The best plan for a player, who keeps none, at the step that the state of things calls for. */
Agenda agenda_advised(const Concerns *concerns);
