/* Offices are given, taken away, and filled when they fall vacant. */
#pragma once

#include "model/world.h"

/* Both Houses concerned take note. The caller reindexes. */
void viceroy_appoint(World *world, PlanetId planet, CharacterId id, EventId cause);

/* Credits the officer who gave an order under a mandate. */
void agent_take_credit(World *world, const Order *order);

/* Unseats those who no longer answer to their employer, and gives each world without a viceroy the
 * ablest free member of its holder's House. */
void offices_review(World *world);
