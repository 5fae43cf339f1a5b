/* Besiegers fight for a world's orbit, and then for the world. */
#pragma once

#include "model/world.h"

typedef enum Issue { ISSUE_OPEN, ISSUE_TAKEN, ISSUE_HELD } Issue;

/* A month of a strife whose war has begun. `cause` becomes the news that settled it, if any did. */
Issue siege_press(World *world, const Strife *strife, EventId *cause);

void siege_after_battle(World *world, const Battle *battle);

/* Frees the worlds whose besiegers have gone, and clears a little ruin. */
void sieges_review(World *world);
