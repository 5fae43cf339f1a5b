/* Calls to arms, and who answers them. */
#pragma once

#include "model/world.h"

/* Tells of those who refuse a new strife's call, on either side. */
void strife_tell_refusals(World *world, const Strife *strife);

/* Gives every Force its duty afresh: its own House's wars first, then its liege's and allies', and
 * then the muster against a Gale that is near. */
void forces_muster(World *world);
