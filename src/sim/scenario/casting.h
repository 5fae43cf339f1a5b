/* The parts of a scenario are given to whoever fits them best, as the world then stands. */
#pragma once

#include "model/world.h"

/* In place of whoever has the part. If nobody is in its circle, nobody has it. It may reindex. */
void persona_cast(World *world, HouseId house, PersonaId id);

/* Gives again each part whose player has died or been exiled, but for a newcomer's. */
void castings_review(World *world);
