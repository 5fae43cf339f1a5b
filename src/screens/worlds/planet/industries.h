/* How each industry is told apart, on a region map and in lists. */
#pragma once

#include "content/vocabulary.h"
#include "ui/ui.h"

Color industry_color(Profession profession);

/* An SVG path about the current point, some 14 units across, that begins with a relative move. */
const char *industry_shape(Profession profession);

/* That shape in its colour, as a widget of the size of a capital letter. */
void industry_sign(Ui *ui, Profession profession);
