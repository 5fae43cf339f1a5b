/* Revolts and wars are declared, break out when they fall due, and end. */
#pragma once

#include "model/world.h"

/* Fills in when it falls due, and tells of it. A rebel breaks any oath that binds it. */
void strife_begin(World *world, Strife strife);

/* Leagues that dare make their ultimatums, and those that no longer do withdraw them. Wars break
 * out, go on for a month, and are won or lost. */
void strifes_come_to_blows(World *world);
