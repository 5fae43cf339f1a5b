/* How fast the viewer's yards build ships, and of what, in words. */
#pragma once

#include "prose/phrase.h"

/* For one of the viewer's own Forces: how long the ships on order will take, or else one more
 * batch; what each is made of; and any good for want of which the work is slow. */
const char *launches_text(Teller teller, ForceId id);
