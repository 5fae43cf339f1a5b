/* Servants with a following, and what would become of a House at its Head's death. */
#pragma once

#include "model/index.h"
#include "prose/phrase.h"

/* Those in the viewer's service whose following is worth watching, the greatest first. */
CharacterIds servants_of_note(Teller teller);

/* What their following does now, and when it will make them want a House. Empty if they have none.
 */
Phrase following_phrase(Teller teller, CharacterId id);

/* Empty if the House would pass whole to its heir. */
Phrase inheritance_phrase(Teller teller, HouseId house);
