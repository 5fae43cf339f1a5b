/* The worlds as a new reign finds them: peopled, built up, and each with a past of its own. */
#pragma once

#include "model/world.h"

/* Grows every settled world from its first settlers. Houses and viceroys must be in place. */
void worlds_inherit(World *world);
