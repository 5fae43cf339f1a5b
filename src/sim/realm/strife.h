/* Revolts and conquests are declared, break out when they fall due, and end. */
#pragma once

#include "model/world.h"

/* Fills in when it falls due, and tells of it. */
void strife_begin(World *world, Strife strife);

/* A vassal takes its liege's place, and its capital. This reindexes. */
void house_usurp(World *world, HouseId usurper, HouseId liege, EventId cause);

/* Leagues that dare make their ultimatums, and those that no longer do withdraw them. Wars break
 * out, go on for a month, and are won or lost. */
void strifes_come_to_blows(World *world);

/* Ends what a House began, with no word and no terms. */
void strife_remove(World *world, HouseId house);
