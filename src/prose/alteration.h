/* What patches do, in words made from the patches themselves. */
#pragma once

#include "prose/effect.h"

/* "Speed of convoys +30%", "New edict: Address the people". */
Consequence alteration_consequence(Arena *arena, const Content *content,
                                   const Alteration *alteration);

/* Whether it has words of its own, and not only those made from the names in its file. */
bool alteration_is_worded(const Alteration *alteration);
