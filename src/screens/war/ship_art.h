/* The pictures in a ship's diagram. */
#pragma once

#include "content/war.h"
#include "ui/circuit.h"

/* White, so that a tint gives the colour. A conduit has none. */
const char *module_picture(Role role);

/* A hull around the decks, trimmed with a colour, with a wake for a thrust of which 1 is ordinary.
 */
UiCircuit hull_circuit(Color trim, float thrust);
