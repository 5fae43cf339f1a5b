/* What the viewer can do to a character. Both build nothing where nothing applies. */
#pragma once

#include "screens/screen.h"

/* A row for each action, with its consequences. */
void character_actions(Screen *screen, CharacterId id);
/* A button for each, with them in its tooltip. */
void character_action_buttons(Screen *screen, CharacterId id);
