/* The atlas's controls in free flight. */
#pragma once

#include "scene/voyage.h"
#include "ui/ui.h"

/* Steers by the pointer and the keys, and builds the throttle at the foot of the open canvas. */
void cockpit_build(Ui *ui, UiCanvas canvas, Voyage *voyage);

/* Takes the helm, or gives it up and makes for the nearest star. */
void cockpit_switch(Ui *ui, Voyage *voyage);
