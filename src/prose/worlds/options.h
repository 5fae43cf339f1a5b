/* What a ruler could order for a planet, and which of it answers a trouble. */
#pragma once

#include "prose/phrase.h"
#include "rules/orders/check.h"

typedef SPAN(Order) Options;

/* The edicts and projects that suit a planet and are not under way on it, those that the viewer can
 * give first. An edict that takes a designation names the first that would do; a project has no
 * team yet. */
Options planet_options(Teller teller, PlanetId planet);

/* Those of them that answer a trouble, and that only a lack of means could stop. */
Options trouble_remedies(Teller teller, PlanetId planet, Trouble trouble);

/* Why an option cannot be given, apart from its price and a project's team. */
Refusal option_check(const State *state, const Order *option);

/* "Granaries", "Granaries or Hydroponic farms": the structures that the planet lacks and that would
 * ease a trouble. Empty if there is none. */
const char *trouble_structures(Teller teller, PlanetId planet, Trouble trouble);
