/* Embargoes, bankruptcies, famines, riots and risings begin and end. */
#pragma once

#include "model/world.h"

void troubles_break_out(World *world);
