/* Matters are raised by the state of the world, and answered or left to take their course. */
#pragma once

#include "model/world.h"

/* Opens it, and tells of it. Its House must have none of that kind, open or resting. */
void matter_raise(World *world, Matter matter);

/* Those that nobody answered take their course. */
void matters_lapse(World *world);

/* For each seat, and every few months for any other sovereign. */
void matters_arise(World *world);
