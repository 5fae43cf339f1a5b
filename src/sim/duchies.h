/* Large realms are layered under dukes, so that no ruler has more vassals than can be minded. */
#pragma once

#include "model/world.h"

/* At the founding: groups each realm's vassals by where they live. This reindexes. */
void duchies_found(World *world);

/* In play: a House with too many puts its least vassal under a greater one nearby. */
void duchies_review(World *world);
