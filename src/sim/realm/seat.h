/* Seats pass to the AI and back, and from a fallen House to another. */
#pragma once

#include "model/world.h"
