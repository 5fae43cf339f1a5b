/* The court's dialogs. Each builds one up to its end, and returns whether it is done with. */
#pragma once

#include "screens/screen.h"

/* Their subjects are a kind of matter; the capital of a province, or none; and a foreign world. */
bool matter_dialog(Screen *screen);
bool entrust_dialog(Screen *screen);
bool attack_dialog(Screen *screen);
/* Opens the last of those. It builds nothing for a world that is not of another realm. */
void attack_button(Screen *screen, PlanetId planet, UiButtonKind kind);
