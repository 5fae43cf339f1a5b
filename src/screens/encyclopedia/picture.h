/* The pictures that go with articles. */
#pragma once

#include "screens/screen.h"

/* Whether it is of a type of planet or a class of star. */
bool article_has_specimen(ArticleId id);

/* Takes the spare room of the open row, to show one. */
void specimen_plate(Screen *screen, ArticleId id);

/* The viewer's version of a design, in normal running. */
void ship_plate(Screen *screen, ShipDesignId design);
