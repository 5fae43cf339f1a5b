/* The atlas's right panel: what is known of the place that it is at or bound for. */
#pragma once

#include "scene/voyage.h"
#include "screens/exchange.h"
#include "ui/ui.h"

/* `hovered` becomes the body of a planet that is pointed at in the list. */
void sensors_panel(Ui *ui, Voyage *voyage, int *hovered, Request *request);

/* Of the port's orb with this index: its own name if it has one, or else as a map would name it. */
const char *sensors_planet_name(Arena *arena, const Port *port, int orb);
