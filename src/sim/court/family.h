/* Lives go by: people wed, befriend, quarrel, fall ill, are born and die. */
#pragma once

#include "model/world.h"

/* Gives the people of a new game the marriages, friends and enemies of their years so far. */
void families_found(World *world);

void lives_pass(World *world);
