/* The planets of a system that content gives figure by figure. Private to this layer. */
#pragma once

#include "cosmos/planetary.h"

/* For a system that has its location and star. Only their riches are left to the seed. */
void observed_add_planets(Planetary *system, Cosmos cosmos, const ObservedSystem *observed);
