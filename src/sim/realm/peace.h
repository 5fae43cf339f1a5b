/* What is won and lost when a strife ends. */
#pragma once

#include "model/world.h"

/* Tells everyone an event of its two Houses, with its latest news for a cause. */
EventId strife_tell(World *world, Event event, const Strife *strife);

/* Of one that has been removed. Its cause is what decided it. */
void peace_make(World *world, const Strife *strife, bool won);

/* The rebels have what they rose for. */
void rebels_prevail(World *world, const Strife *strife);

/* A House takes another's place, its vassals and its capital. This reindexes. */
void house_usurp(World *world, HouseId usurper, HouseId liege, EventId cause);
