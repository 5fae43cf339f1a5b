/* The usual ranges of figures, as the last argument of a MEMBER. */
#pragma once

#define SHARE .min = 0, .max = 1
#define SIGNED_SHARE .min = -1, .max = 1
#define UP_TO(most) .min = 0, .max = (most)
