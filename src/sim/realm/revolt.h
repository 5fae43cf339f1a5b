/* A league of vassals makes an ultimatum and, if it holds together until that falls due, revolts.
 */
#pragma once

#include "model/world.h"

void revolts_break_out(World *world);
