/* Houses are founded by servants and second children, and lines die out. */
#pragma once

#include "model/world.h"

/* A servant's office is made hereditary: they found a House on their fief, sworn to their patron.
 */
void character_invest(World *world, CharacterId id, EventId cause);

/* They take it unasked, a governor with the patron's other worlds in the province and a commander
 * with the Force. They swear to the patron's liege, if there is one. */
void character_secede(World *world, CharacterId id, EventId cause);

/* Divides the lands of the Heads who have died this month. */
void inheritances_settle(World *world);
