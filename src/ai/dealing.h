/* What outcomes at court are worth to a House, in crowns. Private to this layer. */
#pragma once

#include "ai/appraisal.h"

/* How a House stands with one character, or with none. */
typedef struct Dealing {
    const Concerns *concerns;
    CharacterId id;
    Fixed favour; /* what their whole good opinion is worth */
    Fixed threat; /* what it is worth to be rid of them */
} Dealing;

Dealing dealing_with(const Concerns *concerns, CharacterId id);

/* Those that are at court; `awe` scales any fear that they inspire. */
void appraise_dealing(Worth *worth, const Dealing *dealing, Outcomes outcomes, Fixed awe);
