/* What the viewer can do to a member of a vassal House. */
#pragma once

#include "screens/screen.h"

/* Builds nothing for anyone else. */
void character_actions(Screen *screen, CharacterId id);
