/* The parts of the Forces page. */
#pragma once

#include "screens/screen.h"

/* Fills the open panel with one Force, and its orders if it is the viewer's. */
void force_sheet(Screen *screen, ForceId id);

/* The viewer's designs that can be built, to choose among. Leaves `*design` as one of them. */
void design_picker(Screen *screen, ShipDesignId *design);

/* The contents of the tabs. */
void muster_tab(Screen *screen);
void wars_tab(Screen *screen);
void pirates_tab(Screen *screen);
void battles_tab(Screen *screen);

/* The order to call the last Gale, while there is one ahead. */
void offer_last_gale(Screen *screen);

/* Both sides of a strife, with the causes of their strength in place or in tooltips. */
void strife_sides(Screen *screen, const Strife *strife, bool with_causes);

/* Opens an offer to a House that begins with this clause, if that could be. */
void offer_draft(Screen *screen, HouseId other, Clause clause);
